#compdef umpire
# Completion for umpire in zsh. To load it, after compinit: source <(umpire completion zsh)

_umpire() {
	local -a offers
	offers=(${(f)"$(${~words[1]} __complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
	if [[ $offers[1] == :files ]]; then
		compset -P '--*='
		_files
	else
		offers=("${(@)offers//:/\\:}")
		offers=("${(@)offers/$'\t'/:}")
		_describe umpire offers
	fi
}

if [[ $funcstack[1] == _umpire ]]; then
	_umpire "$@"
else
	compdef _umpire umpire
fi
