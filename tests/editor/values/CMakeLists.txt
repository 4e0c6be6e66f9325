sowl_test(PatternLearnerTest editor)
sowl_editor_tests(Values)
