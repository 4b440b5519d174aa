//go:build system

package export

import (
	"fmt"
	"testing"
)

func TestPython(t *testing.T) {
	dir := t.TempDir()
	var driver source
	driver.lines(`def report(n):
    for p in [%s]:
        names = n.COLUMNS + ([n.classify(*p)] if hasattr(n, "CLASSES") else [])
        print(*n.predict(*p), ";" + " ".join(name.encode().hex() for name in names))`, probeList("(%g, %g)"))
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.py", i), x.source(python))
		driver.lines("import n%d; report(n%[1]d)", i)
	}
	writeFile(t, dir, "main.py", driver.String())
	compare(t, python, run(t, dir, "apt-get install python3", "python3", "main.py"))
}

func TestJavaScript(t *testing.T) {
	dir := t.TempDir()
	var driver source
	driver.lines(`function report(n) {
  for (const p of [%s]) {
    const names = n.columns.concat(n.classes ? [n.classify(...p)] : []);
    console.log(n.predict(...p).join(" ") + ";" + names.map((name) => Buffer.from(name).toString("hex")).join(" "));
  }
}`, probeList("[%g, %g]"))
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.js", i), x.source(javascript))
		driver.lines(`report(require("./n%d.js"));`, i)
	}
	writeFile(t, dir, "main.js", driver.String())
	compare(t, javascript, run(t, dir, "apt-get install nodejs", "node", "main.js"))
}

func TestCSharp(t *testing.T) {
	dir := t.TempDir()
	var calls source
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d.cs", i), fmt.Sprintf("namespace N%d {\n%s}", i, x.source(csharp)))
		if x.classes == nil {
			calls.lines("Report(N%d.Network.Columns, N%[1]d.Network.Predict, null);", i)
		} else {
			calls.lines("Report(N%d.Network.Columns, N%[1]d.Network.Predict, N%[1]d.Network.Classify);", i)
		}
	}
	writeFile(t, dir, "main.cs", `using System; using System.Globalization; using System.Linq; using System.Text;
static class Program {
    static void Main() {`+calls.String()+`}
    static void Report(string[] columns, Func<double, double, double[]> predict, Func<double, double, string> classify) {
        foreach (var p in new[] {`+probeList("new double[] {%g, %g}")+`}) {
            var names = classify == null ? columns : columns.Concat(new[] {classify(p[0], p[1])});
            Console.Write(string.Join(" ", predict(p[0], p[1]).Select(v => v.ToString("R", CultureInfo.InvariantCulture))) + ";");
            Console.WriteLine(string.Join(" ", names.Select(n => string.Concat(Encoding.UTF8.GetBytes(n).Select(b => b.ToString("x2"))))));
        }
    }
}`)
	const install = "apt-get install mono-mcs"
	run(t, dir, install, "mcs", "-warnaserror", "-out:main.exe", "-recurse:*.cs")
	compare(t, csharp, run(t, dir, install, "mono", "main.exe"))
}
