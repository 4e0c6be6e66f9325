target_sources(editor PRIVATE
    Completions.cpp
    Fields.cpp
    Inputs.cpp
    KeyTexts.cpp
    ObjectForm.cpp
    StepForm.cpp
    StepPanel.cpp
)
