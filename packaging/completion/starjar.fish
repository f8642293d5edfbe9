# The program says what may come next. Its exit status 3 asks for file names.
function __starjar_offers
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    $words[1] complete $words[2..] "$typed" 2>/dev/null
    if test $status -eq 3
        __fish_complete_path "$typed"
    end
end
complete --command starjar --no-files --arguments '(__starjar_offers)'
