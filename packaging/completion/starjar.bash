# shellcheck shell=bash
# The program says what may come next. Its exit status 3 asks for file names.
_starjar() {
    local word words=() offers
    # Bash parts --ui=window into three words.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    COMPREPLY=()
    offers=$("${1/#\~/$HOME}" complete "${words[@]}" "${2#=}" 2>/dev/null)
    if (($? == 3)); then
        compopt -o default
    elif [[ -n $offers ]]; then
        mapfile -t COMPREPLY <<<"$offers"
        COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
    fi
}
complete -F _starjar starjar
