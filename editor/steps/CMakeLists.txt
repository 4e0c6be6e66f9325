target_sources(editor PRIVATE
    StepActions.cpp
    StepModel.cpp
    StepTexts.cpp
    StepTree.cpp
)
