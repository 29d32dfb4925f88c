# CMake reads this after each project() of llama-cpp-python, so that only libllama and libggml are compiled.

# llama-cpp-python forces this on in the cache, which an ordinary variable hides.
set(LLAMA_BUILD_COMMON OFF)
set(LLAVA_BUILD OFF)

# The arithmetic is in libggml. libllama is most of the source, and gains little from the slowest optimiser.
if(PROJECT_NAME STREQUAL "llama.cpp" AND NOT MSVC)
    cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
endif()
