sowl_editor_tests(Results)
