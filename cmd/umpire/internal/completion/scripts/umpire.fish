# Completion for umpire in fish. To load it: umpire completion fish | source

function __umpire_complete
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    set -l program (string replace -r '^~' -- $HOME $words[1])
    set -l offers ($program __complete $words[2..] "$last" 2>/dev/null)
    if test "$offers" = :files
        # A command that fish does not know is offered file names.
        complete -C "__umpire_files $last"
    else
        string join \n -- $offers
    end
end

complete -c umpire -f -a '(__umpire_complete)'
