#include <stdio.h>

#include "base/os.h"
#include "cli/cli.h"

enum { STATUS_SUCCESS, STATUS_FAILURE, STATUS_WRONG_CALL };

int main(int count, char **arguments) {
    arguments = os_start(&count, arguments);
    Error error = {0};
    if (cli_run(count, arguments, &error)) {
        return STATUS_SUCCESS;
    }
    fflush(stdout);
    os_tell_failure(error.message);
    return error.wrong_call ? STATUS_WRONG_CALL : STATUS_FAILURE;
}
