/* A question in a panel of its own, with a button for each answer. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *label;
    ButtonKind kind;
} Answer;

enum { DIALOG_UNANSWERED = -1 };

/* Returns the index of the answer given. The last is the way out, which going back gives too. */
int ui_dialog(Ui *ui, const char *title, const char *text, const Answer *answers, int count);
