# Usage: zsh -f press-tab.zsh FOLDER LINE
# Types LINE and a tab at a zsh that has FOLDER's completions, and prints the line that results.
zmodload zsh/zpty
zpty shell zsh -f -o emacs
zpty -w shell "fpath+=(${(q)1}); autoload compinit; compinit -uD; print RE''ADY"
zpty -r shell line '*READY*'
# Ctrl+A goes back to the start, to turn the completed line into something to print.
zpty -w shell "$2"$'\t'" E''ND"$'\C-a'"print ST''ART "
zpty -r shell line '*START*END*'
print -r -- "${line##*START}"
