pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Builds FOLDER/test_*.c as one program each, with support/ and the folder's other sources as helpers.
function(add_test_folder folder library)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS support/*.c ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    add_library(${folder}_helpers STATIC ${helpers})
    target_include_directories(${folder}_helpers PUBLIC .)
    target_compile_definitions(${folder}_helpers PUBLIC _DEFAULT_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${folder}_helpers PUBLIC ${library} PkgConfig::CMOCKA)
    foreach(program ${programs})
        get_filename_component(name ${program} NAME_WE)
        add_executable(${name} ${program})
        target_link_libraries(${name} PRIVATE ${folder}_helpers)
        # Beside data/, like the game itself.
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
        add_test(NAME ${folder}/${name} COMMAND ${name})
    endforeach()
endfunction()

add_core_library(meanderley_core_sanitized)
target_include_directories(meanderley_core_sanitized PUBLIC ${PROJECT_SOURCE_DIR}/src/core)
target_compile_options(meanderley_core_sanitized PUBLIC -Og -g ${sanitizers})
target_link_options(meanderley_core_sanitized PUBLIC ${sanitizers})

add_test_folder(core meanderley_core_sanitized)
add_test_folder(app meanderley_app)

# Scripts take the executable as their argument and use it as a user would.
file(GLOB scripts CONFIGURE_DEPENDS scripts/test_*.sh)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME scripts/${name} COMMAND bash ${script} $<TARGET_FILE:meanderley>)
endforeach()

# tools/fuzz links this with libFuzzer. Here it is only compiled, so that it cannot rot.
add_library(fuzz_target OBJECT fuzz/target.c)
target_link_libraries(fuzz_target PRIVATE core_helpers)
