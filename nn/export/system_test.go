//go:build system

package export

import (
	"fmt"
	"testing"
)

func TestPython(t *testing.T) {
	dir := t.TempDir()
	var driver source
	driver.lines(`def report(columns, outputs, classes):
    names = columns + ([classes] if isinstance(classes, str) else classes)
    print(*outputs, ";" + " ".join(name.encode().hex() for name in names))`)
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.py", i), x.source(python))
		driver.lines("import n%d", i)
		writeCalls(&driver, python, i, x, "n%d.COLUMNS", "n%d.predict(%s)", "n%d.classify(%s)", "[]")
	}
	writeFile(t, dir, "main.py", driver.String())
	compare(t, python, run(t, dir, "apt-get install python3", "python3", "main.py"))
}

func TestJavaScript(t *testing.T) {
	dir := t.TempDir()
	var driver source
	driver.lines(`function report(columns, outputs, classes) {
  console.log(outputs.join(" ") + ";" + columns.concat(classes).map((name) => Buffer.from(name).toString("hex")).join(" "));
}`)
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.js", i), x.source(javascript))
		driver.lines(`const n%d = require("./n%[1]d.js");`, i)
		writeCalls(&driver, javascript, i, x, "n%d.columns", "n%d.predict(%s)", "n%d.classify(%s)", "[]")
	}
	writeFile(t, dir, "main.js", driver.String())
	compare(t, javascript, run(t, dir, "apt-get install nodejs", "node", "main.js"))
}

func TestCSharp(t *testing.T) {
	dir := t.TempDir()
	var calls source
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.cs", i), fmt.Sprintf("namespace N%d {\n%s}", i, x.source(csharp)))
		writeCalls(&calls, csharp, i, x, "N%d.Network.Columns", "N%d.Network.Predict(%s)", "N%d.Network.Classify(%s)",
			"new string[0]")
	}
	writeFile(t, dir, "main.cs", `using System; using System.Globalization; using System.Linq; using System.Text;
static class Program {
    static void Main() {`+calls.String()+`}
    static void report(string[] columns, double[] outputs, params string[] classes) {
        Func<string, string> hex = name => string.Concat(Encoding.UTF8.GetBytes(name).Select(b => b.ToString("x2")));
        Console.Write(string.Join(" ", outputs.Select(v => v.ToString("R", CultureInfo.InvariantCulture))) + ";");
        Console.WriteLine(string.Join(" ", columns.Concat(classes).Select(hex)));
    }
}`)
	const install = "apt-get install mono-mcs"
	run(t, dir, install, "mcs", "-warnaserror", "-out:main.exe", "-recurse:*.cs")
	compare(t, csharp, run(t, dir, install, "mono", "main.exe"))
}
