foreach(name RdfReader RdfWriter Vocabulary)
    sowl_test(${name}Test ontology)
endforeach()
