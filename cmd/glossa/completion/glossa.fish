function __glossa_complete
    set -l typed (commandline -ct)
    set -l found (glossa __complete (commandline -opc)[2..] "$typed")
    string join \n -- $found
    set -q found[1]; or __fish_complete_path "$typed"
end
complete --command glossa --no-files --arguments '(__glossa_complete)'
