# shellcheck shell=bash disable=SC2207
# Completes crowler's commands, flags and values. The program lists them, so they are never out of date.

_crowler() {
    local choices
    choices=$("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=($(compgen -W "$choices" -- "${COMP_WORDS[COMP_CWORD]}"))
}

complete -o default -F _crowler crowler
