sowl_test(PatternLearnerTest editor)
sowl_editor_tests(Values)
# It kills a real editor.
add_dependencies(FilesTest sowl)
