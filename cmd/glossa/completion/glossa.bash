# shellcheck shell=bash
_glossa() {
	local word
	COMPREPLY=()
	while read -r word; do
		COMPREPLY+=("$word")
	done < <(glossa __complete "${COMP_WORDS[@]:1:COMP_CWORD}")
}
complete -o default -F _glossa glossa
