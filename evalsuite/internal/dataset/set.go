package dataset

import "strings"

// A Set is a collection of items for one suite, with what a report must say of it.
type Set struct {
	Name  string `json:"name"`
	Suite Suite  `json:"suite"`
	// Languages are all that the set has, or in a Selection those of the chosen items.
	Languages []string `json:"languages"`
	Licence   string   `json:"licence,omitempty"`
	Makers    string   `json:"makers,omitempty"`
	Origin    Origin   `json:"origin"`
	// Size is the number of items in the suite's languages, or 0 if that is not known.
	Size int `json:"size,omitempty"`
	// Obtain says how to get a set that cannot be downloaded.
	Obtain string `json:"-"`
	// Format names the reader of Files.
	Format string `json:"-"`
	Files  []File `json:"-"`

	// Count is the number of chosen items. It is set in a Selection only.
	Count int `json:"count,omitempty" yaml:"-"`
	// Signature digests the items that they were chosen from. It depends on content alone, not on
	// a file's place, encoding or line ends. It is set in a Selection only.
	Signature string `json:"signature,omitempty" yaml:"-"`
}

// Origin holds the reasons to read a set's results with care.
type Origin struct {
	// ModelWritten marks the bundled starter sets, which are also small.
	ModelWritten bool `json:"model_written,omitempty" yaml:"model_written"`
	// StandInFor names the study's set that this one replaces.
	StandInFor string `json:"stand_in_for,omitempty" yaml:"stand_in_for"`
	// Translated is set if the texts were translated from one language into the others.
	Translated bool `json:"translated,omitempty"`
	// Own marks an operator's file.
	Own bool `json:"own,omitempty"`
}

// String words the origin for a report, such as "stand-in for FQuAD".
func (o Origin) String() string {
	var marks []string
	if o.Own {
		marks = append(marks, "your own")
	}
	if o.ModelWritten {
		marks = append(marks, "model-written, small")
	}
	if o.StandInFor != "" {
		marks = append(marks, "stand-in for "+o.StandInFor)
	}
	if o.Translated {
		marks = append(marks, "translated")
	}
	if len(marks) == 0 {
		return "original"
	}
	return strings.Join(marks, ", ")
}

// A File is one file of a set.
type File struct {
	// Path is its place in the cache and on a mirror. A file that cannot be downloaded may have none.
	Path string
	// Match holds globs for the end of a path, by which the file and its like are known in a data folder.
	// The first that fits any file counts. The default is Path, then its base name.
	Match []string
	// Language is that of its items, unless they say so themselves.
	Language string
	// URL is the publisher's address. If Member is set, it is that of a .tar.gz which holds the file.
	URL, Member string
	// Copy is the address of a third party's copy, which has the checksum.
	Copy string
	// SHA256 is the checksum in hexadecimal, if one is known.
	SHA256 string `yaml:"sha256"`
}

// Bundled reports whether the set is inside the binary.
func (s Set) Bundled() bool { return s.Origin.ModelWritten }

// HowToGet tells an operator how to put the set on disk.
func (s Set) HowToGet() string {
	if s.Obtain != "" {
		return s.Obtain
	}
	return "run `glossa eval fetch " + s.Name + "`"
}
