/* What can be said of vaults. */
/* clang-format off */

SAY_DELVE,
SAY_DELVE_AGAIN,
SAY_NOT_IN_VAULT,
SAY_VAULT_SHUT,
