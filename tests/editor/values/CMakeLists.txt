sowl_test(PatternLearnerTest authoring)
sowl_test(TracingTest authoring)
sowl_editor_tests(Values)
