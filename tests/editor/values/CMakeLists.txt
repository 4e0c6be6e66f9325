sowl_test(PatternLearnerTest authoring)
sowl_editor_tests(Values)
