package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/setup"
	"xorscope/internal/suggest"
)

// option is a flag that is not a setup key.
type option struct {
	name  string
	value string // what it takes, or "" if it is a switch
	help  string
}

var options = []option{
	{"file", "PATH", "Learn from a table; - reads standard input."},
	{"columns", "A,B,LABEL", "The table's columns, by name, by number from 1, or as a range: 1-4."},
	{"label", "NAME", "The column to predict, or several. Without it, the last of --columns."},
	{"task", "TASK", "classify or regress, where the label could be either."},
	{"json", "", "train, sweep: print the result as JSON."},
	{"log", "", "train: print the error at each epoch."},
	{"trace", "", "train: print every number in each update as CSV."},
	{"out", "FILE.svg", "render: where to write the picture."},
	{"save", "FILE", "train: write the run, to be opened or carried on later; - prints it."},
	{"export", "FILE", "train: write the network as code: .go, .py, .js, .cs or .torch.py."},
	{"curve", "FILE.csv", "train: write the loss, RMS error and accuracy by epoch; - prints them."},
	{"seeds", "N", "sweep: run the seeds from 1 to N."},
	{"vary", "KEY=A,B", "sweep: try each of a key's values. It can be repeated."},
	{"help", "", "Print this."},
	{"version", "", "Print the version."},
}

var tableOptions = []string{"file", "columns", "label", "task"}

// arguments is a command line, checked but not yet acted on.
type arguments struct {
	source   string   // a link or a file's name
	operands []string // the files of a command that takes no setup
	keys     setup.Setup
	options  map[string][]string
}

func (a *arguments) has(name string) bool { return len(a.options[name]) > 0 }

// option returns the last value given for a flag.
func (a *arguments) option(name string) string {
	if values := a.options[name]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

func parseArguments(args []string, c command) (a arguments, err error) {
	a.options = map[string][]string{}
	allowed := slices.Concat(c.options, tableOptions, []string{"help", "version"})
	for len(args) > 0 && err == nil {
		arg := args[0]
		switch isFlag := strings.HasPrefix(arg, "-") && arg != standardStream; {
		case arg == "-h":
			args, err = a.takeFlag("help", args[1:], allowed)
		case isFlag && c.filesOnly && arg != "--help":
			err = fmt.Errorf("this command takes only files, and no flag such as %s", quote.Text(arg))
		case isFlag:
			args, err = a.takeFlag(strings.TrimLeft(arg, "-"), args[1:], allowed)
		case c.filesOnly:
			a.operands, args = append(a.operands, arg), args[1:]
		case a.source != "":
			err = fmt.Errorf("%q and %q cannot both be the link or file; a command comes first, and keys are written --key value",
				a.source, arg)
		default:
			a.source, args = arg, args[1:]
		}
	}
	return a, err
}

// takeFlag reads one flag, and returns the arguments that follow its value.
func (a *arguments) takeFlag(flag string, rest, allowed []string) (_ []string, err error) {
	name, value, joined := strings.Cut(flag, "=")
	takes, boolean, err := describeFlag(name, allowed)
	switch {
	case err != nil:
		return nil, err
	case joined:
	case boolean && (len(rest) == 0 || rest[0] != "true" && rest[0] != "false"):
		value = "true"
	case len(rest) > 0 && !strings.HasPrefix(rest[0], "--"):
		value, rest = rest[0], rest[1:]
	}
	switch {
	case value == "":
		err = fmt.Errorf("--%s needs a value; it takes %s", name, takes)
	case !slices.Contains(allowed, name):
		a.keys, err = a.keys.With(name, value)
	case !boolean || value == "true":
		a.options[name] = append(a.options[name], value)
	case value == "false":
		delete(a.options, name)
	default:
		err = fmt.Errorf("--%s cannot be %q; it takes %s", name, value, takes)
	}
	return rest, err
}

func describeFlag(name string, allowed []string) (takes string, boolean bool, err error) {
	if i := slices.IndexFunc(options, func(o option) bool { return o.name == name }); i >= 0 {
		if !slices.Contains(allowed, name) {
			return "", false, fmt.Errorf("--%s belongs to another command: %s", name, strings.Join(commandsWith(name), " or "))
		}
		return cmp.Or(options[i].value, "true or false"), options[i].value == "", nil
	}
	names := slices.Clone(allowed)
	for _, key := range setup.Keys {
		if key.Name == name {
			return key.Allowed, key.Boolean, nil
		}
		names = append(names, key.Name)
	}
	if nearest := suggest.Nearest(name, names); nearest != "" {
		return "", false, fmt.Errorf("%s is not a flag; did you mean --%s?", quote.Text("--"+name), nearest)
	}
	return "", false, fmt.Errorf("%s is not a flag; xorscope --help lists them", quote.Text("--"+name))
}

// commandsWith names the commands that take a flag.
func commandsWith(flag string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(commands)), func(name string) bool {
		return !slices.Contains(commands[name].options, flag)
	})
}
