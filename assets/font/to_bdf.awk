# Makes a BDF font, which FreeType reads, from one face's drawings and the recipes for the rest:
#
#     LC_ALL=C awk -v output=text.bdf -f to_bdf.awk text.txt composed.txt
#
# A glyph is a width and a list of dots. x counts from its left edge, and y up from 0, the row that
# stands on the baseline.

BEGIN {
    for (value = 1; value < 256; value++) {
        byte_value[sprintf("%c", value)] = value
    }
}

function fail(message) {
    print FILENAME ":" FNR ": " message > "/dev/stderr"
    failed = 1
    exit 1
}

function max(a, b) {
    return a > b ? a : b
}

function min(a, b) {
    return a < b ? a : b
}

# Of a name that is U+ and hex digits, or one character in UTF-8. A part's name gives 0.
function code_point(name,    at, code, lead, size) {
    if (name ~ /^U\+/) {
        for (at = 3; at <= length(name); at++) {
            code = code * 16 + index("123456789ABCDEF", substr(name, at, 1))
        }
        return code
    }
    lead = byte_value[substr(name, 1, 1)]
    size = 1 + (lead >= 192) + (lead >= 224) + (lead >= 240)
    code = size == 1 ? lead : lead % 2 ^ (7 - size)
    for (at = 2; at <= size; at++) {
        code = code * 64 + byte_value[substr(name, at, 1)] % 64
    }
    return length(name) == size ? code : 0
}

function begin_glyph(name) {
    if (name in width) {
        fail(name " is already made")
    }
    width[name] = 0
    if (code_point(name)) {
        characters[++character_count] = name
    }
}

function add_dot(name, x, y,    dot) {
    dot = ++dots[name]
    dot_x[name, dot] = x
    dot_y[name, dot] = y
    left[name] = dot == 1 ? x : min(left[name], x)
    right[name] = dot == 1 ? x : max(right[name], x)
    bottom[name] = dot == 1 ? y : min(bottom[name], y)
    top[name] = dot == 1 ? y : max(top[name], y)
}

function add_row(name, row, y,    x) {
    if (row !~ /^[.#]+$/ || (width[name] && length(row) != width[name])) {
        fail("the rows of " name " must be of . and #, and of one length")
    }
    width[name] = length(row)
    for (x = 0; x < length(row); x++) {
        if (substr(row, x + 1, 1) == "#") {
            add_dot(name, x, y)
        }
    }
}

function add_glyph(name, part, x, y,    dot) {
    if (!(part in width)) {
        fail(part " is not made yet")
    }
    for (dot = 1; dot <= dots[part]; dot++) {
        add_dot(name, dot_x[part, dot] + x, dot_y[part, dot] + y)
    }
    width[name] = max(width[name], x + width[part])
}

# How far right of the letter's left edge the mark's lies.
function mark_x(place, mark, letter,    spare) {
    spare = width[letter] - width[mark]
    if (place == "before") return -width[mark] - 1
    if (place == "after") return width[letter] + 1
    if (place == "tail") return spare
    if (place == "over") return 0
    return (spare - (spare % 2 != 0)) / 2
}

# A mark above leaves a clear row under itself, unless it reaches the top of the line without one.
function mark_y(place, mark, letter,    touching) {
    touching = top[letter] + 1 - bottom[mark]
    return place == "above" ? touching + (top[mark] + touching < ascent) : 0
}

function compose(name, letter, place, mark,    x) {
    begin_glyph(name)
    if (place != "same") {
        if (!(mark in width && letter in width)) {
            fail(name " needs " letter " and " mark)
        }
        x = mark_x(place, mark, letter)
        add_glyph(name, mark, max(x, 0), mark_y(place, mark, letter))
    }
    add_glyph(name, letter, max(-x, 0), 0)
}

function write_glyph(name,    columns, rows, dot, inked, x, y, byte, line) {
    columns = right[name] - left[name] + 1
    rows = top[name] - bottom[name] + 1
    for (dot = 1; dot <= dots[name]; dot++) {
        inked[dot_x[name, dot] - left[name], dot_y[name, dot] - bottom[name]] = 1
    }
    printf "STARTCHAR U+%04X\nENCODING %d\n", code_point(name), code_point(name) > output
    printf "DWIDTH %d 0\n", width[name] + 1 > output
    printf "BBX %d %d %d %d\nBITMAP\n", columns, rows, left[name], bottom[name] > output
    for (y = rows - 1; y >= 0; y--) {
        line = ""
        for (x = 0; x < columns || x % 8; x++) {
            byte = byte % 128 * 2 + ((x, y) in inked)
            line = line (x % 8 == 7 ? sprintf("%02X", byte) : "")
        }
        print line > output
    }
    print "ENDCHAR" > output
}

rows_left {
    sub(/^ *_/, "")
    if (NF != band_size) {
        fail("this row must have a piece of each of the " band_size " glyphs")
    }
    rows_left--
    for (field = 1; field <= NF; field++) {
        add_row(band[field], $field, rows_left - descent)
    }
    next
}

/^#/ || NF == 0 { next }

$1 == "ascent" { ascent = $2; next }

$1 == "descent" { descent = $2; next }

$1 == "draw" {
    for (band_size = 0; band_size < NF - 1; band_size++) {
        begin_glyph(band[band_size + 1] = $(band_size + 2))
    }
    rows_left = ascent + descent
    next
}

$1 ~ /^(same|above|below|tail|before|after|over)$/ {
    for (field = $1 == "same" ? 2 : 3; field <= NF; field++) {
        split($field, pair, "=")
        compose(pair[1], pair[2], $1, $2)
    }
    next
}

{ fail("cannot understand " $1) }

END {
    if (failed) {
        exit 1
    }
    # SDL2_ttf cuts off what rises above the font's ascent, as two stacked accents may.
    for (name in top) {
        ascent = max(ascent, top[name] + 1)
    }
    size = ascent + descent
    print "STARTFONT 2.1\nFONT Wanderseed\nSIZE " size " 72 72" > output
    print "FONTBOUNDINGBOX " size " " size " 0 " (-descent) > output
    print "STARTPROPERTIES 5\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"" > output
    print "PIXEL_SIZE " size "\nFONT_ASCENT " ascent "\nFONT_DESCENT " descent > output
    print "ENDPROPERTIES\nCHARS " character_count > output
    for (number = 1; number <= character_count; number++) {
        write_glyph(characters[number])
    }
    print "ENDFONT" > output
}
