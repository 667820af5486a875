cmake_minimum_required(VERSION 3.18)
project(meanderley VERSION 0.1.0 LANGUAGES C)

option(MEANDERLEY_TESTS "Build the tests" OFF)
option(MEANDERLEY_WERROR "Treat compiler warnings as errors" OFF)
option(MEANDERLEY_SANITIZE "Build the game and its window tests with ASan and UBSan" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    # Optimised, with assertions left in: a broken rule must stop before it reaches a save.
    add_compile_options(-O2 -g1)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers -fno-math-errno $<$<BOOL:${MEANDERLEY_WERROR}>:-Werror>)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
if(MEANDERLEY_SANITIZE)
    add_compile_options(-O1 -fno-omit-frame-pointer ${sanitizers})
    add_link_options(${sanitizers})
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CORE_LIBS REQUIRED IMPORTED_TARGET libcjson libutf8proc)
pkg_check_modules(APP_LIBS REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf SDL2_mixer epoxy cglm)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.c)
function(add_core_library name)
    add_library(${name} STATIC ${core_sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src/core)
    target_link_libraries(${name} PUBLIC PkgConfig::CORE_LIBS m)
endfunction()
add_core_library(meanderley_core)

# Everything but main(), so that tests can drive the real loop.
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS src/app/*.c)
list(FILTER app_sources EXCLUDE REGEX "/src/app/main\\.c$")
add_library(meanderley_app STATIC ${app_sources})
target_include_directories(meanderley_app PUBLIC src/app)
target_compile_definitions(meanderley_app PUBLIC _DEFAULT_SOURCE MEANDERLEY_VERSION="${PROJECT_VERSION}")
target_link_libraries(meanderley_app PUBLIC meanderley_core PkgConfig::APP_LIBS)

add_executable(meanderley src/app/main.c)
target_link_libraries(meanderley PRIVATE meanderley_app)

# The game looks for data/, assets/ and fonts/ beside its executable.
find_path(MEANDERLEY_FONT_DIR LinLibertine_R.otf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts ~/Library/Fonts
          PATH_SUFFIXES opentype/linux-libertine linux-libertine-fonts linux-libertine libertine OTF)
file(CREATE_LINK ${MEANDERLEY_FONT_DIR} ${PROJECT_BINARY_DIR}/fonts SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

include(packaging/install.cmake)

if(MEANDERLEY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
