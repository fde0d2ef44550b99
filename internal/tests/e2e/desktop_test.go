//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"debug/pe"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
	"howett.net/plist"
)

// checkWindowsResources finds the resources as Windows does, through the executable's data directory.
func checkWindowsResources(t *testing.T, path, title, appVersion string, wantIcon bool) {
	file := bytes.NewReader([]byte(readText(path)))
	executable := must(pe.NewFile(file))
	header, section := executable.OptionalHeader.(*pe.OptionalHeader64), executable.Section(".rsrc")
	if section == nil || header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_RESOURCE].VirtualAddress != section.VirtualAddress {
		t.Fatal("Windows would find no resources")
	}
	end := uint32(0)
	for _, s := range executable.Sections {
		if s.VirtualAddress < end || s.VirtualAddress+s.VirtualSize > header.SizeOfImage {
			t.Errorf("the section %s overlaps another, or lies outside the image", s.Name)
		}
		end = s.VirtualAddress + s.VirtualSize
	}
	resources := must(winres.LoadFromEXE(file))
	_, err := resources.GetIcon(winres.ID(1))
	if (err == nil) != wantIcon {
		t.Errorf("its icon: %v", err)
	}
	texts := map[string]string{}
	resources.WalkType(winres.RT_VERSION, func(_ winres.Identifier, _ uint16, data []byte) bool {
		texts = must(version.FromBytes(data)).Table().GetMainTranslation()
		return false
	})
	if texts[version.ProductName] != title || texts[version.ProductVersion] != appVersion {
		t.Errorf("its details are %q", texts)
	}
}

func checkMacApp(t *testing.T, app, executable string) {
	var info struct{ CFBundleName, CFBundleIdentifier, CFBundleExecutable, CFBundleIconFile, CFBundleShortVersionString string }
	must(plist.Unmarshal([]byte(readText(app, "Contents/Info.plist")), &info))
	if filepath.Ext(app) != ".app" || info.CFBundleName != awkwardTitle || info.CFBundleIdentifier != gameID || info.CFBundleShortVersionString != "1.0.0" {
		t.Errorf("%s has %+v", app, info)
	}
	program := filepath.Join(app, "Contents/MacOS", info.CFBundleExecutable)
	if readText(program) != readText(executable) || must(os.Stat(program)).Mode()&0o111 != 0o111 {
		t.Errorf("%s is not the executable", program)
	}
	icon := must(icns.Decode(strings.NewReader(readText(app, "Contents/Resources", info.CFBundleIconFile))))
	if icon.Bounds().Dx() != 1024 {
		t.Errorf("its icon is %v", icon.Bounds())
	}
}

func TestAGameLinksNoLibraryOfTheTool(t *testing.T) {
	imports := in(t, newGame(t)).run("go", "list", "-deps", "./...")
	if found := regexp.MustCompile(`.*(winres|icns|nfnt).*`).FindAllString(imports, -1); found != nil {
		t.Errorf("it links %q", found)
	}
}

// firstReleaseGame is what the first release of "ccx new" wrote, moved on to this checkout. Its go.sum stays as it
// was, as it does when its owner updates the checkout, so it fails if games come to link a new module.
func firstReleaseGame(t *testing.T) shell {
	root, game := testenv.Root(t), in(t, t.TempDir())
	archive := must(zip.OpenReader(filepath.Join(root, "cmd/ccx/internal/scaffold/testdata/first-release.zip")))
	defer archive.Close()
	must(0, os.CopyFS(game.dir, archive))
	game.run("go", "mod", "edit", "-replace", enginePath+"="+root)
	return game
}

// checkNoModuleIsMissing lists what each package of the first release links, which fails for a module that go.sum lacks.
func checkNoModuleIsMissing(game shell) {
	list := []string{"go", "list", "-deps", enginePath + "/ccx"}
	for name := range strings.FieldsSeq("action asset ccxtest debug live network particle physics platform sound store tilemap transition ui") {
		list = append(list, enginePath+"/ccx/"+name)
	}
	for _, target := range []string{"linux/amd64", "windows/amd64", "darwin/arm64", "js/wasm"} {
		system, processor, _ := strings.Cut(target, "/")
		game.run("env", append([]string{"GOOS=" + system, "GOARCH=" + processor}, list...)...)
	}
}

func TestAGameOfTheFirstReleaseBuildsAndTakesTheNewFields(t *testing.T) {
	game := firstReleaseGame(t)
	title := readProject(t, game.dir).Name
	checkWindowsResources(t, game.run(ccxTool(t), "build", "desktop", "-for", "windows/amd64"), title, "", false)
	typeCheck(t, game.dir, "android/arm", "./mobile")
	checkNoModuleIsMissing(game)

	fields := `{"appVersion": "2.1", "orientation": "portrait", "icon": "game/assets/star.png",`
	writeText(filepath.Join(game.dir, "ccx.json"), strings.Replace(readText(game.dir, "ccx.json"), "{", fields, 1))
	checkWindowsResources(t, game.run(ccxTool(t), "build", "desktop", "-for", "windows/amd64"), title, "2.1", true)
	pageIcon := readText(game.run(ccxTool(t), "build", "web"), "icon.png")
	if pageIcon == readText(game.dir, "web/icon.png") {
		t.Error("the page keeps the icon that every game was given")
	}
	written := game.run(ccxTool(t), "sync")
	if !strings.Contains(written, "AndroidManifest.xml") || !strings.Contains(written, "ic_launcher.png") {
		t.Errorf("sync wrote only:\n%s", written)
	}
	linkResources(t, readProject(t, game.dir))
}

func TestAWindowsBuildKeepsTheGamesOwnResources(t *testing.T) {
	game := in(t, t.TempDir())
	writeText(filepath.Join(game.dir, "go.mod"), "module test.org/own\n")
	writeText(filepath.Join(game.dir, "main.go"), "package main\n\nfunc main() {}\n")
	writeText(filepath.Join(game.dir, "icon.png"), readText(newGame(t), "game/assets/icon.png"))
	writeText(filepath.Join(game.dir, "ccx.json"), `{"name": "From ccx.json", "icon": "icon.png"}`)
	var details version.Info
	must(0, details.Set(version.LangDefault, version.ProductName, "By hand"))
	var own winres.ResourceSet
	own.SetVersionInfo(details)
	var object bytes.Buffer
	must(0, own.WriteObject(&object, winres.ArchAMD64))
	writeText(filepath.Join(game.dir, "own_windows_amd64.syso"), object.String())

	checkWindowsResources(t, game.run(ccxTool(t), "build", "desktop", "-for", "windows/amd64"), "By hand", "", true)
}
