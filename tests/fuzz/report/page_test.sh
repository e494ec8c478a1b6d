#!/bin/bash
# Opens reports in headless Chromium, and lets drive_page.js use them.
crankcase=$PWD/cli/crankcase
witnesses=$PWD/corpus/regressions
driver=$PWD/tests/fuzz/report/drive_page.js
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

# Leaves what the driver saw in `out`.
open_page() {
  { cat page.html && echo '<script>' && cat "$driver" && echo '</script>'; } >driven.html
  HOME=$PWD expect 0 chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
    --user-data-dir=profile --dump-dom "file://$PWD/driven.html"
}

cat >markup.js <<'END'
function add(a) { return a + '</script><img src=x onerror="document.title=1"><!-- /*SCRIPT*/'; }
add('é');
add('é');
%OptimizeFunctionOnNextCall(add);
print(add('é'));
END
expect 0 "$crankcase" explain markup.js --html=page.html
open_page
holds out '<title>markup.js: no finding'
holds out '&lt;/script&gt;&lt;img src=x'
holds out 'images=0 '
holds out 'lit=source,hir,lir,asm '

expect 1 "$crankcase" explain --fault=uint32-deopt-as-int32 "$witnesses/uint32-deopt-as-int32.js" \
  --html=page.html
open_page
holds out 'wrong=frames,timeline '

expect 1 "$crankcase" explain --fault=gvn-ignores-payload "$witnesses/gvn-ignores-payload.js" \
  --html=page.html
open_page
holds out 'phase=gvn '
holds out 'removed=true '
holds out 'blocks=true clipped=false '
holds out 'crankcase check --fault=gvn-ignores-payload'
