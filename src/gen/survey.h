/* Works out everything that falls on a sheet (rivers, landmarks, trails and the opening's shaping)
 * and puts it in the plan. */
#pragma once

#include "gen/trails.h"

/* From farther off than this many tiles a sample, a sheet has only its terrain. */
enum { SURVEY_STEP_MAX = 8 };

/* It keeps its memory from sheet to sheet, until survey_free. */
typedef struct {
    Plan plan;
    Rivers rivers;
    Site *sites;
    size_t site_capacity;
} Survey;

void survey_init(Survey *survey, Scope scope);
void survey_sheet(Survey *survey, const Generator *generator, TileArea sheet, int64_t step);
void survey_free(Survey *survey);
