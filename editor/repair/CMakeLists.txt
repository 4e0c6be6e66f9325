target_sources(editor PRIVATE
)
