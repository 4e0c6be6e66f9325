target_sources(editor PRIVATE
    Identities.cpp
    IdentityDialog.cpp
    Landmarks.cpp
    MapModel.cpp
    MapWindow.cpp
    Marking.cpp
    PartForms.cpp
    PatternDialog.cpp
    PatternLearner.cpp
    Recipes.cpp
    RowTable.cpp
    Stages.cpp
    ValueTools.cpp
)
