sowl_editor_tests()
