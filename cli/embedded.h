/* Files that the build puts into the program, so that it can hand them out wherever it is. */
#ifndef QS_CLI_EMBEDDED_H
#define QS_CLI_EMBEDDED_H

extern const unsigned char cli_text_submission_c[], cli_text_study_ini[], cli_text_mine_py[],
    cli_text_mine_c[], cli_text_mine_k_py[], cli_text_goal_ini[], cli_text_model_py[],
    cli_text_symmetry_py[], cli_text_order_py[];

#endif
