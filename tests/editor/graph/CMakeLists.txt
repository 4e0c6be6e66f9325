sowl_editor_tests(Graph Query)
