"""The rules that every BUILD file uses, so that warnings and instrumentation are set once."""

_WARNINGS = [
    "-Wall",
    "-Wextra",
    "-Wimplicit-fallthrough",
    "-Werror",
    # Designated initializers leave fields at their defaults on purpose.
    "-Wno-missing-field-initializers",
    "-Wno-sign-compare",
    "-Wno-unused-parameter",
]

_EVERY_PROGRAM = ["//tools:sanitizer_options"]

def _compiled(optimize, copts, deps):
    """The `copts` and `deps` of a target, with the warnings and the precompiled header."""
    header = "optimized" if optimize else "unoptimized"
    return {
        "copts": _WARNINGS + ([] if optimize else ["-O0"]) + copts +
                 ["-include-pch", "$(BINDIR)/tools/precompiled/%s.pch" % header],
        "deps": deps + ["//tools/precompiled:" + header],
    }

def crankcase_library(name, copts = [], deps = [], optimize = True, **kwargs):
    """A cc_library that gives the fuzzer no coverage."""
    native.cc_library(name = name, linkstatic = True, **(kwargs | _compiled(optimize, copts, deps)))

def jit_library(name, copts = [], deps = [], **kwargs):
    """A cc_library of the engine under test: its edges guide the fuzzer."""
    crankcase_library(
        name = name,
        copts = ["-fsanitize-coverage=inline-8bit-counters,pc-table"] + copts,
        deps = deps + ["//third_party:libfuzzer"],
        **kwargs
    )

def crankcase_binary(name, copts = [], deps = [], **kwargs):
    """A cc_binary."""
    native.cc_binary(name = name, **(kwargs | _compiled(True, copts, deps + _EVERY_PROGRAM)))

def crankcase_test(name, copts = [], deps = [], **kwargs):
    """A cc_test with GoogleTest, GoogleMock and their main(). It runs in the workspace's root."""

    # Optimizing assertion macros takes far longer than running them.
    deps = deps + ["//third_party:gtest"] + _EVERY_PROGRAM
    native.cc_test(name = name, **(kwargs | _compiled(False, copts, deps)))

_EMBED_HEADER = """#pragma once
#include "tools/embedded_file.h"
namespace {namespace} {{
std::span<const ::crankcase::EmbeddedFile> {function}();
}}
"""

_EMBED_SOURCE = """#include "{header}"
#include <array>
{arrays}
std::span<const ::crankcase::EmbeddedFile> {namespace}::{function}() {{
  static const std::array<::crankcase::EmbeddedFile, {count}> files = {{{{{rows}}}}};
  return files;
}}
"""

_EMBED_ARRAY = """static const unsigned char kFile{index}[] = {{
#embed "{path}" suffix(,)
0}};
"""

_EMBED_ROW = """
    {{"{name}", {{reinterpret_cast<const char*>(kFile{index}), sizeof kFile{index} - 1}}}},"""

def _embedding(ctx):
    files = enumerate(ctx.files.srcs)
    names = {"function": ctx.attr.function, "namespace": ctx.attr.namespace}
    ctx.actions.write(ctx.outputs.header, _EMBED_HEADER.format(**names))
    ctx.actions.write(ctx.outputs.source, _EMBED_SOURCE.format(
        header = ctx.outputs.header.short_path,
        count = len(files),
        arrays = "".join([_EMBED_ARRAY.format(index = i, path = f.path) for i, f in files]),
        rows = "".join([_EMBED_ROW.format(index = i, name = f.basename) for i, f in files]),
        **names
    ))

_embedding_rule = rule(
    implementation = _embedding,
    attrs = {
        "function": attr.string(),
        "header": attr.output(),
        "namespace": attr.string(),
        "source": attr.output(),
        "srcs": attr.label_list(allow_files = True),
    },
)

def embed_files(name, srcs, namespace, function, **kwargs):
    """A library that holds the contents of files.

    Its header, PACKAGE/NAME.h, declares `std::span<const EmbeddedFile> FUNCTION()`.

    Args:
      name: The library's name.
      srcs: The files, in the order that the function lists them.
      namespace: The C++ namespace of the function.
      function: The function's name.
      **kwargs: Passed to the library.
    """
    _embedding_rule(
        name = name + "_source",
        srcs = srcs,
        namespace = namespace,
        function = function,
        header = name + ".h",
        source = name + ".cc",
    )
    crankcase_library(
        name = name,
        srcs = [name + ".cc"],
        hdrs = [name + ".h"],
        textual_hdrs = srcs,
        copts = ["-Wno-c23-extensions", "--embed-dir=."],
        deps = ["//tools:embedded_file"],
        **kwargs
    )
