# Completion for umpire in bash. To load it: eval "$(umpire completion bash)"

_umpire() {
	local line
	COMPREPLY=()
	while IFS= read -r line; do
		if [[ $line == :files ]]; then
			compopt -o default 2>/dev/null # bash 3 has no compopt
		else
			printf -v line %q "${line%%$'\t'*}"
			COMPREPLY+=("$line")
		fi
	done < <("${1/#\~/$HOME}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

if ((BASH_VERSINFO[0] < 4)); then
	complete -o default -F _umpire umpire
else
	complete -F _umpire umpire
fi
