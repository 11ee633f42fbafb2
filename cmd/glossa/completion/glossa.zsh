#compdef glossa
_glossa() {
	local -a found
	found=(${(f)"$(glossa __complete "${(@)words[2,CURRENT]}")"})
	compadd -a found || _files
}
# This file is either the function's body, found through fpath, or a script to source.
if [[ $funcstack[1] == _glossa ]]; then
	_glossa "$@"
else
	compdef _glossa glossa
fi
