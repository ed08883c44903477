# shellcheck shell=bash
# Completion for riposte-cli. The commands and their options come from the program's own --help.

_riposte_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} offers
  if ((COMP_CWORD == 1)); then
    offers=$("$1" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
    offers+=' --help --version'
  elif [[ $word == -* ]]; then
    offers=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "${offers-}" -- "$word")
}

complete -o default -F _riposte_cli riposte-cli
