"""Runs clang-tidy on each C++ source as a build action, so that its verdict is cached."""

def _compiler_flags(target, ctx):
    context = target[CcInfo].compilation_context
    flags = ctx.fragments.cpp.cxxopts + ctx.fragments.cpp.copts
    flags += ["-D" + define for define in context.defines.to_list()]
    flags += ["-D" + define for define in context.local_defines.to_list()]
    flags += ["-iquote" + folder for folder in context.quote_includes.to_list()]
    return flags + ["-isystem" + folder for folder in context.system_includes.to_list()]

def _clang_tidy(target, ctx):
    if CcInfo not in target:
        return []
    files = getattr(ctx.rule.files, "srcs", [])
    verdicts = []
    for source in [file for file in files if file.is_source and file.extension == "cc"]:
        verdict = ctx.actions.declare_file("_tidy/%s/%s.passed" % (target.label.name, source.path))
        ctx.actions.run_shell(
            command = 'report=$("${@:2}" 2>&1) && touch "$1" || ' +
                      '{ echo "$report"; exit 1; }',
            arguments = [verdict.path, "clang-tidy-22", "--quiet", source.path, "--"] +
                        _compiler_flags(target, ctx),
            inputs = depset(
                [source, ctx.file._configuration],
                transitive = [target[CcInfo].compilation_context.headers],
            ),
            outputs = [verdict],
            mnemonic = "ClangTidy",
            progress_message = "Linting " + source.path,
            use_default_shell_env = True,
        )
        verdicts.append(verdict)
    return [OutputGroupInfo(clang_tidy = depset(verdicts))]

clang_tidy = aspect(
    implementation = _clang_tidy,
    attrs = {"_configuration": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
    fragments = ["cpp"],
)
