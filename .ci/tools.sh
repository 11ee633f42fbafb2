# shellcheck shell=bash
# Installs CI's tools outside the checkout, each once per version, and puts them on PATH.

# shellcheck disable=SC2034 # read by the steps
readonly GOLANGCI_LINT_VERSION=v2.14.0 GOTESTSUM_VERSION=v1.13.0 NODE_VERSION=22
# shellcheck disable=SC2034
readonly GORELEASER_VERSION=2.11.2 COMPOSE_VERSION=5.5.1 KUBECTL_VERSION=1.34.3 OLLAMA_BUILD='0.24.0=cpu*'
readonly CACHE=${GLOSSATEST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/glossa-ci}

die() {
	echo "ci: $*" >&2
	exit 1
}

# once FOLDER KEY COMMAND... runs COMMAND to fill FOLDER, unless it has done so for the same KEY.
once() {
	local folder=$1 key=$2
	shift 2
	[[ -f $folder/.installed && $(<"$folder/.installed") == "$key" ]] && return
	echo "installing $folder" >&2
	rm -rf "$folder"
	mkdir -p "$(dirname "$folder")"
	"$@" >&2 || die "cannot install $folder"
	echo "$key" >"$folder/.installed"
}

# need_debian PACKAGE...
need_debian() {
	local package
	for package; do
		[[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] && continue
		apt-get update -qq
		DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
		return
	done
}

# need_debian_programs PACKAGE unpacks a package whose installation would start a service.
need_debian_programs() {
	once "$CACHE/debian/$1" unpacked unpack_debian "$1" "$CACHE/debian/$1"
	PATH=$CACHE/debian/$1/usr/bin:$PATH
}

unpack_debian() {
	apt-get update -qq && (cd "$SCRATCH" && apt-get download -qq "$1" && dpkg-deb --extract "$1"_*.deb "$2")
}

# need_go_tool PACKAGE VERSION
need_go_tool() {
	local folder=$CACHE/go/${1##*/}
	once "$folder" "$2" env GOBIN="$folder" go install "$1@$2"
	PATH=$folder:$PATH
}

# need_conda PACKAGE VERSION installs conda-forge's build.
need_conda() {
	local folder=$CACHE/conda/$1
	once "$folder" "$2" micromamba create --yes --quiet --root-prefix "$CACHE/micromamba" --prefix "$folder" \
		--override-channels --channel conda-forge "$1=$2"
	PATH=$folder/bin:$PATH
}

# need_venv NAME REQUIREMENTS makes the environment whose interpreter is $(python_of NAME).
need_venv() {
	[[ -f $2 ]] || die "$2 is missing"
	once "$CACHE/python/$1" "$(python3 --version) $(cksum <"$2")" make_venv "$CACHE/python/$1" "$2"
}

make_venv() {
	python3 -m venv "$1" && "$1/bin/pip" install --quiet --requirement "$2" "${@:3}"
}

python_of() {
	echo "$CACHE/python/$1/bin/python"
}

# need_npm_tools installs the tools in .ci/package.json.
need_npm_tools() {
	once "$CACHE/npm" "$(cksum <.ci/package-lock.json)" make_npm_tools "$CACHE/npm"
	PATH=$CACHE/npm/node_modules/.bin:$PATH
}

make_npm_tools() {
	mkdir "$1" && cp .ci/package.json .ci/package-lock.json "$1" && npm_ci "$1"
}

# npm_install FOLDER installs a project's libraries, if it has any, in the one place where Node looks for them.
npm_install() {
	[[ -f $1/package-lock.json ]] || return 0
	once "$1/node_modules" "$(cksum <"$1/package-lock.json")" npm_ci "$1"
}

npm_ci() {
	(cd "$1" && npm ci --no-audit --no-fund --ignore-scripts)
}
