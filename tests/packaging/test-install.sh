#!/bin/bash
# Installs the build into a scratch folder, and tries and validates what arrives there.
# Usage: test-install.sh BUILD-FOLDER PREFIX
set -uo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch$2
share=$prefix/share
id=app.riposte.Riposte
count=0

check() {
  count=$((count + 1))
  if "$@" >&2; then echo "ok $count $1"; else echo "not ok $count $1"; fi
}

installs() {
  meson install -C "$1" --no-rebuild --quiet --destdir "$scratch"
}

has_both_programs() {
  "$prefix/bin/riposte" --version && "$prefix/bin/riposte-cli" --version
}

desktop_file_is_valid() {
  desktop-file-validate "$share/applications/$id.desktop" &&
    test -f "$share/icons/hicolor/scalable/apps/$id.svg"
}

appstream_data_is_valid() {
  appstreamcli validate --no-net "$share/metainfo/$id.metainfo.xml"
}

projects_have_their_mime_type() {
  XDG_DATA_DIRS=$share update-mime-database -n "$share/mime" &&
    grep -F 'application/x-riposte-project:*.riposte.json' "$share/mime/globs2"
}

test_battles_have_programs() {
  local events
  for events in "$share"/riposte/conformance/*.events.json; do
    grep -q '"riposte_program"' "${events%.events.json}.program.json" || return
  done
}

man_pages_are_clean() {
  local warnings
  warnings=$(groff -man -Tutf8 -ww -z "$share"/man/man1/riposte{,-cli}.1 2>&1) &&
    echo "$warnings" && test -z "$warnings" && grep -F '\-\-runs' "$share/man/man1/riposte-cli.1"
}

# Each of these takes the word that is to be offered, and the line that has been typed.
bash_completes() {
  # shellcheck source=/dev/null
  source "$share/bash-completion/completions/riposte-cli"
  read -ra COMP_WORDS <<<"$2"
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  _riposte_cli
  test "${COMPREPLY[*]}" = "$1"
}

fish_completes() {
  # shellcheck disable=SC2016 # The variables are fish's.
  HOME=$scratch fish -c 'source $argv[1]; complete --do-complete $argv[2]' \
    "$share/fish/vendor_completions.d/riposte-cli.fish" "$2" | grep -P "^$1\t"
}

zsh_completes() {
  HOME=$scratch timeout 60 zsh -f "$(dirname "$0")/press-tab.zsh" "$share/zsh/site-functions" "$2" |
    grep -F -e "$1"
}

manual_has_no_dead_links() (
  cd "$share/riposte/manual" && grep -q 'href="tutorial.html"' index.html || exit
  ! grep -oE '(href|src)="[^":]*"' -- *.html | while IFS='"' read -r page link _; do
    link=$(printf %b "${link//%/\\x}")
    file=${link%#*}
    file=${file:-${page%%:*}}
    [[ -f $file ]] && { [[ $link != *#* ]] || grep -qF "id=\"${link#*#}\"" "$file"; } ||
      echo "${page%%:*}: $link"
  done | grep .
)

examples_have_all_their_files() {
  for project in "$share"/riposte/examples/*/*.riposte.json; do
    "$prefix/bin/riposte-cli" check "$project" || return
  done
}

speaks_chinese_through_a_link_wherever_it_lies() {
  ln -s "$prefix/bin/riposte-cli" "$scratch/linked" &&
    PATH=$scratch:$PATH LANGUAGE=zh_CN env -u RIPOSTE_LOCALE_DIR linked --help | grep 命令
}

has_the_schemas() {
  ls "$share"/riposte/schemas/*.json
}

check installs "$1"
check has_both_programs
check desktop_file_is_valid
check appstream_data_is_valid
check projects_have_their_mime_type
check test_battles_have_programs
check man_pages_are_clean
for shell in bash fish zsh; do
  check "${shell}_completes" balance 'riposte-cli bal'
  check "${shell}_completes" --runs 'riposte-cli balance project --ru'
done
check manual_has_no_dead_links
check examples_have_all_their_files
check speaks_chinese_through_a_link_wherever_it_lies
check has_the_schemas
echo "1..$count"
