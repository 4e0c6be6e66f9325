sowl_editor_tests(Assistant SelectorBenchmark)
target_sources(SelectorBenchmarkTest PRIVATE Layouts.cpp LayoutTemplate.cpp LayoutTree.cpp Redesigns.cpp Trainee.cpp)
set_tests_properties(SelectorBenchmarkTest PROPERTIES RESOURCE_LOCK "")
