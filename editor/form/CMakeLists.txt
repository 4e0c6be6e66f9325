target_sources(editor PRIVATE
    Completions.cpp
    Fields.cpp
    InputOrder.cpp
    Inputs.cpp
    KeyTexts.cpp
    ObjectForm.cpp
    StepForm.cpp
    StepPanel.cpp
)
