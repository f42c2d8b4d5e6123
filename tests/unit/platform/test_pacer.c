#include "base/coords.h"
#include "base/os.h"
#include "base/random.h"
#include "platform/pacer.h"
#include "support/test.h"

#define SECOND NANOSECONDS_PER_SECOND

TEST(any_frame_rate_gives_sixty_ticks_a_second) {
    static const int RATES[] = {5, 30, 59, 60, 75, 144, 1000};
    for (size_t index = 0; index < COUNT_OF(RATES); index++) {
        Pacer pacer = pacer_start(0);
        int ticks = 0;
        for (int64_t frame = 1; frame <= 100 * RATES[index]; frame++) {
            ticks += pacer_ticks(&pacer, frame * SECOND / RATES[index]);
        }
        assert_int_equal(ticks, 100 * TICKS_PER_SECOND);
    }
}

TEST(ticks_and_fraction_follow_an_uneven_clock) {
    Random random = random_seeded(1, 1);
    Pacer pacer = pacer_start(0);
    int64_t now = 0;
    int64_t ticks = 0;
    for (int frame = 0; frame < 10000; frame++) {
        now += random_below(&random, SECOND / 10);
        ticks += pacer_ticks(&pacer, now);
        double shown = (double)ticks + (double)pacer_fraction(&pacer);
        assert_true(ABS(shown - (double)now * TICKS_PER_SECOND / 1e9) < 1e-4);
    }
}

TEST(a_stall_is_not_made_up_for) {
    Pacer pacer = pacer_start(0);
    assert_int_equal(pacer_ticks(&pacer, 3600 * SECOND), PACER_TICKS_MAX);
    assert_int_equal(pacer_ticks(&pacer, 3600 * SECOND + 1), 0);
    assert_int_equal(pacer_rest(&pacer, 3600 * SECOND, 50), 0);
    assert_int_equal(pacer_rest(&pacer, 3600 * SECOND, 50), SECOND / 50);
}

TEST(frames_are_capped_and_oversleeping_does_not_add_up) {
    Pacer pacer = pacer_start(0);
    int64_t now = 0;
    for (int frame = 0; frame < 1000; frame++) {
        now += SECOND / 1000;
        now += pacer_rest(&pacer, now, 100) + SECOND / 500;
    }
    assert_int_equal(now, 10 * SECOND + SECOND / 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_gives_sixty_ticks_a_second),
        cmocka_unit_test(ticks_and_fraction_follow_an_uneven_clock),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(frames_are_capped_and_oversleeping_does_not_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
