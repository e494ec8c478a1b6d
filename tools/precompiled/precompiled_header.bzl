"""Precompiles a header with the toolchain's own flags, for `-include-pch`."""

def _precompiled_header(ctx):
    toolchain = ctx.attr._toolchain[cc_common.CcToolchainInfo]
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    output = ctx.actions.declare_file(ctx.label.name + ".pch")
    variables = cc_common.create_compile_variables(
        feature_configuration = features,
        cc_toolchain = toolchain,
        source_file = "-",
        output_file = output.path,
        use_pic = True,
        user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + ctx.attr.copts + [
            "-xc++-header",
            "-fpch-instantiate-templates",
            "-Xclang=-fno-pch-timestamp",
        ],
    )

    # The header comes on standard input, and the folder is named as in every checkout, because the
    # output records both by absolute paths and is shared through the cache.
    ctx.actions.run_shell(
        command = 'exec "${@:2}" <"$1"',
        arguments = [ctx.file.src.path, toolchain.compiler_executable] + cc_common.get_memory_inefficient_command_line(
            feature_configuration = features,
            action_name = "c++-compile",
            variables = variables,
        ),
        env = {"PWD": "/proc/self/cwd"},
        inputs = [ctx.file.src],
        outputs = [output],
        mnemonic = "PrecompileHeader",
    )
    return [
        DefaultInfo(files = depset([output])),
        CcInfo(compilation_context = cc_common.create_compilation_context(
            headers = depset([output]),
        )),
    ]

precompiled_header = rule(
    implementation = _precompiled_header,
    attrs = {
        "copts": attr.string_list(),
        "src": attr.label(allow_single_file = True),
        "_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    },
    fragments = ["cpp"],
)
