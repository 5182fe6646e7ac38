//! The command line, as scripts and people use it.

mod support;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use support::*;
use tempfile::TempDir;

struct Outcome {
    status: i32,
    printed: String,
    said: String,
}

/// Runs in `folder`, with a glider on standard input.
fn lifescope(folder: &TempDir, arguments: &str) -> Outcome {
    // This way of starting it goes through Cargo's runner, such as qemu.
    let mut command = Command::cargo_bin("lifescope").unwrap();
    let output = command
        .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, folder.path())))
        .current_dir(folder)
        .args(arguments.split(' '))
        .write_stdin(GLIDER)
        .output()
        .unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), printed, said }
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn file_count(folder: impl AsRef<Path>) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn run_prints_json_or_text_or_cells() {
    let folder = folder_with(&[]);
    let json =
        r#"{"rule":"B3/S23","generation":"4","population":"5","bounds":{"x":"1","y":"1","width":"3","height":"3"}}"#;
    assert_eq!(lifescope(&folder, "run - --gens 4 --json --threads 1 --memory 16M").printed, format!("{json}\n"));
    assert!(lifescope(&folder, "run - --gens 4e6").printed.contains("3 x 3 from x = 1,000,000, y = 1,000,000"));
    assert_eq!(lifescope(&folder, "run - --gens 2^2 -o -").printed, format!("#CXRLE Pos=1,1 Gen=4\n{GLIDER}"));
    assert!(lifescope(&folder, "run - --gens 1 --rule B/S --json").printed.contains(r#""bounds":null"#));
}

#[test]
fn an_apgcode_names_its_object() {
    assert_eq!(
        lifescope(&folder_with(&[]), "convert xs4_33 -").printed,
        "#N xs4_33\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n"
    );
}

#[test]
fn to_counts_from_the_files_generation() {
    let folder = folder_with(&[]);
    assert_eq!(lifescope(&folder, "run - --gens 100 -o later.mc.gz").status, 0);
    assert!(lifescope(&folder, "run later.mc.gz --to 104 -o -").printed.starts_with("#CXRLE Pos=26,26 Gen=104\n"));
    let backward = lifescope(&folder, "run later.mc.gz --to 99");
    assert_eq!(backward.status, 1);
    assert!(backward.said.contains("already at generation 100"));
}

#[test]
fn convert_goes_both_ways() {
    let folder = folder_with(&[("gun.rle", GOSPER_GUN)]);
    assert_eq!(lifescope(&folder, "convert gun.rle gun.mc").status, 0);
    assert!(fs::read_to_string(folder.path().join("gun.mc")).unwrap().starts_with("[M2]"));
    assert_eq!(lifescope(&folder, "convert gun.mc -").printed, GOSPER_GUN);
}

#[test]
fn info_goes_on_after_a_bad_file() {
    let folder = folder_with(&[("bad.rle", "x = 1, y = 1\n%!"), ("cut.rle", "#N Cut short\nx = 3, y = 3\nbo$2bo$3o")]);
    let outcome = lifescope(&folder, "info bad.rle cut.rle - --json");
    assert_eq!((outcome.status, outcome.printed.lines().count()), (1, 2));
    assert!(outcome.said.contains("error: bad.rle: line 2") && outcome.said.contains("warning: cut.rle"));
    assert!(lifescope(&folder, "info cut.rle").printed.contains("Cut short"));
}

#[test]
fn a_rule_option_rescues_a_file_with_an_unknown_rule() {
    let folder = folder_with(&[("odd.rle", "x = 1, y = 1, rule = Frob\no!")]);
    assert_eq!(lifescope(&folder, "info odd.rle").status, 1);
    assert!(lifescope(&folder, "info odd.rle --rule highlife").printed.contains("B36/S23"));
}

#[test]
fn failures_explain_themselves_and_leave_no_file() {
    let folder = folder_with(&[]);
    for (arguments, status, message) in [
        ("run -", 2, "--gens"),
        ("run - --gens 1 --to 2", 2, "cannot be used with"),
        ("run - --gens -1", 2, "negative"),
        ("run - --gens 1e9999", 2, "size limit"),
        ("run - --gens 1 --memory lots", 2, "512M"),
        ("run - --gens 1 --json -o -", 2, "standard output"),
        ("inf gun.rle", 2, "'info'"),
        ("run missing.rle --gens 1 -o out.rle", 1, "missing.rle"),
        ("run . --gens 1", 1, "folder"),
        ("run - --gens 1 --rule B9/S -o out.rle", 1, "B9/S"),
        ("run - --gens 1 -o out.doc", 1, ".rle, .mc"),
        ("run - --gens 1 -o nowhere/out.rle", 1, "folder does not exist"),
        ("run - --gens 1e6 --rule B25/S4 --memory 1M -o out.rle", 1, "--memory"),
    ] {
        let outcome = lifescope(&folder, arguments);
        assert_eq!((outcome.status, outcome.printed.as_str()), (status, ""), "{arguments}");
        assert!(outcome.said.contains(message), "{arguments}: {}", outcome.said);
    }
    assert_eq!(file_count(&folder), 0);
}

#[test]
fn a_file_that_golly_would_misread_is_saved_with_a_warning_that_names_a_better_form() {
    let placed = |header: &str, rule: &str| format!("#CXRLE {header}\nx = 3, y = 3, rule = {rule}\nbo$2bo$3o!\n");
    let table = "@RULE Drip\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n";
    for (text, warned, advice, unwarned) in [
        (placed("Gen=2", "B03/S23"), "a.mc a.mc.gz", "save it as RLE (.rle)", "a.rle a.rle.gz a.mcl"),
        (placed("Gen=3", "B03/S23"), "a.mcl", "save it as RLE (.rle)", "a.rle"),
        (placed("Pos=0,0", "Drip") + table, "a.mc a.rle.gz a.mcl", "uncompressed RLE (.rle)", "a.rle -"),
        (placed("Pos=2147483646,0", "Life"), "a.rle a.lif a.rle.gz -", "macrocell (.mc)", "a.mc a.cells"),
        (placed("Pos=0,-2147483648", "Life"), "a.rle a.lif", "macrocell (.mc)", "a.mc"),
        (placed("Pos=2147483646,0", "B03/S23"), "a.rle a.mc", "nearer the origin", "a.json"),
        (placed("Pos=-4,-4", "B3/S23:P11,10"), "a.mcl", "save it as RLE (.rle)", "a.rle a.mc"),
        ("o19998bo!".into(), "a.cells a.cells.gz", "save it as RLE (.rle)", "a.rle a.lif"),
        ("o19997bo!".into(), "", "", "a.cells"),
        (placed("Pos=2147483645,-2147483647", "Life"), "", "", "a.rle a.lif"),
        (placed("Pos=-1,-1", "B3/S23:P11,10"), "", "", "a.mcl"),
        (placed("Pos=0,0", "B03/S238"), "", "", "a.mc"),
        // A birth from the south alone, and then from the east alone.
        (placed("Pos=0,0", "MAPQAAAAA"), "a.mc", "save it as RLE (.rle)", "a.rle"),
        (placed("Pos=0,0", "MAPIAAAAA"), "", "", "a.mc"),
    ] {
        let folder = folder_with(&[("in.rle", &text)]);
        for name in warned.split_whitespace().chain(unwarned.split(' ')) {
            let Outcome { status, said, .. } = lifescope(&folder, &format!("convert in.rle {name}"));
            let is_right = if unwarned.split(' ').any(|it| it == name) {
                said.is_empty()
            } else {
                said.starts_with("warning: ") && said.contains("Golly") && said.contains(advice)
            };
            assert!(status == 0 && is_right, "{text} as {name}: {said}");
        }
    }
}

#[test]
fn a_format_that_cannot_hold_the_rule_is_refused_before_the_run() {
    let folder = folder_with(&[]);
    for (rule, name) in [
        ("B36/S23", "out.cells"),
        ("B3/S23:T20,20", "out.lif.gz"),
        ("345/2/4", "out.json"),
        ("B3/S23:T20000,20000", "out.json"),
        ("B3/S23:K20*,20", "out.mcl"),
    ] {
        // A run that had started would have printed its first generation.
        let outcome = lifescope(&folder, &format!("run - --gens 2 --every 1 --rule {rule} -o {name}"));
        assert_eq!((outcome.status, outcome.printed.as_str()), (1, ""), "{name}");
        assert!(outcome.said.contains(name) && outcome.said.contains("RLE (.rle)"), "{}", outcome.said);
    }
    assert_eq!(file_count(&folder), 0);
}

#[test]
fn a_result_that_is_too_large_for_its_format_is_reported_and_kept() {
    let folder = folder_with(&[("out.mc", "mine")]);
    for (arguments, kept) in [
        ("-o out.rle", "out-2.mc"),
        ("-o out.cells", "out-3.mc"),
        ("-o -", "result.mc"),
        ("-o out.rle --checkpoint own.mc", "own.mc"),
        ("--checkpoint small.rle", "small.mc"),
    ] {
        let outcome = lifescope(&folder, &format!("run gosper-glider-gun --gens 1e12 {arguments}"));
        assert!(outcome.status == 1 && outcome.said.contains("too large"), "{}", outcome.said);
        assert!(outcome.said.contains(&format!("the result is kept in {kept}")), "{}", outcome.said);
        let report = lifescope(&folder, &format!("run {kept} --gens 0")).printed;
        assert!(report.contains("1,000,000,000,000"));
        assert!(if arguments == "-o -" { outcome.said } else { outcome.printed }.contains(&report), "{arguments}");
    }
    assert_eq!((fs::read_to_string(folder.path().join("out.mc")).unwrap().as_str(), file_count(&folder)), ("mine", 6));
}

#[cfg(unix)]
#[test]
fn the_library_lists_names_that_open() {
    let folder = folder_with(&[("own.rle", "#N Xyzzy gosper\no!")]);
    assert_eq!(lifescope(&folder, "library --add .").status, 0);
    let listed = lifescope(&folder, "library gosper --json").printed;
    let names: Vec<String> = listed
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["name"].as_str().unwrap().into())
        .collect();
    assert!(names[0] == "gosper-glider-gun" && names[1].ends_with("own.rle"), "{names:?}");
    assert!(names[..2].iter().all(|name| lifescope(&folder, &format!("info {name}")).status == 0));
    assert!(lifescope(&folder, "run acron --gens 1").said.contains("Did you mean acorn"));
}

#[test]
fn identify_render_and_every_print_what_scripts_expect() {
    let folder = folder_with(&[]);
    let identity: serde_json::Value = serde_json::from_str(&lifescope(&folder, "identify - --json").printed).unwrap();
    let values = ["kind", "period", "dx", "dy", "apgcode"].map(|key| identity[key].as_str().unwrap());
    assert_eq!(values, ["spaceship", "4", "1", "1", "xq4_153"]);
    let rows = "generation,population,x,y,width,height\n0,5,0,0,3,3\n8,5,2,2,3,3\n12,5,3,3,3,3\n";
    assert_eq!(lifescope(&folder, "run - --gens 12 --every 8").printed, rows);
    assert!(lifescope(&folder, "render - --follow -o a.gif").printed.ends_with("4 frames, a seamless loop\n"));
    assert_eq!(
        ["a.jpg", "b.png --frames 2"].map(|rest| lifescope(&folder, &format!("render - -o {rest}")).status),
        [1, 2]
    );
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn a_rule_is_found_in_its_patterns_zip() {
    let folder = folder_with(&[]);
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("all.zip")).unwrap());
    let rule = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n2001\n";
    for (name, text) in [("rules/Fade.rule", rule), ("q.rle", GLIDER), ("p.rle", "x = 1, y = 1, rule = Fade\nB!")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    assert!(lifescope(&folder, "run all.zip/p.rle --gens 1 -o -").printed.contains("rule = Fade\nA!\n"));
    assert!(
        lifescope(&folder, "info all.zip").said.ends_with("name a pattern in it:\n  all.zip/p.rle\n  all.zip/q.rle\n")
    );
}

#[test]
fn a_workspace_gives_its_present_pattern() {
    let folder = folder_with(&[("old.lifescope", include_str!("samples/version-1.lifescope"))]);
    assert!(
        lifescope(&folder, "info old.lifescope --json").printed.starts_with(r#"{"rule":"B36/S23","generation":"10""#)
    );
}

#[test]
fn every_example_in_the_help_runs() {
    let folder = folder_with(&[("gun.rle", GOSPER_GUN), ("big.mc", "[M2]\n**$**$\n")]);
    let helps = ["", "run ", "identify ", "render ", "info ", "convert ", "library ", "completions "];
    for help in helps.map(|command| lifescope(&folder, &format!("{command}--help")).printed) {
        let examples =
            help.split_once("Examples:").unwrap().1.lines().filter_map(|line| line.strip_prefix("  lifescope "));
        // The rest is for a shell, or opens the window.
        let arguments = examples.map(|line| line.split(['>', '|']).next().unwrap().split("  ").next().unwrap().trim());
        for arguments in arguments.filter(|it| it.contains(' ')) {
            let arguments = arguments.replace('*', "gun").replace("all.zip", ".").replace("100,000", "100");
            let outcome = lifescope(&folder, &arguments);
            assert_eq!(outcome.status, 0, "{arguments}: {}", outcome.said);
        }
    }
    assert!(lifescope(&folder, "completions fish").printed.contains("-l gens"));
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn the_desktop_entry_names_this_program_and_can_be_removed() {
    let folder = folder_with(&[]);
    let files =
        ["applications/lifescope.desktop", "icons/hicolor/256x256/apps/lifescope.png"].map(|it| folder.path().join(it));
    assert_eq!(lifescope(&folder, "desktop-entry").status, 0);
    let program = fs::canonicalize(env!("CARGO_BIN_EXE_lifescope")).unwrap();
    assert!(fs::read_to_string(&files[0]).unwrap().contains(&format!("Exec=\"{}\" %f", program.display())));
    assert!(files[1].exists());
    assert_eq!(lifescope(&folder, "desktop-entry --remove").status, 0);
    assert!(files.iter().all(|file| !file.exists()));
}

#[test]
fn places_lists_what_has_changed_first_with_bounds_as_in_run() {
    // A glider meets a block far away, and both vanish, while a blinker goes on.
    let folder = folder_with(&[("a.rle", "#CXRLE Pos=0,0\nx = 0, y = 0\nbo$2bo$3o5000b3o2998$3000b2o$3000b2o!")]);
    let kinds_and_corners = |arguments: &str| {
        let printed = lifescope(&folder, arguments).printed;
        let places = printed.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        Vec::from_iter(
            places.map(|it| (it["kind"].to_string(), it["bounds"]["x"].as_str().unwrap().parse::<i64>().unwrap())),
        )
    };
    let (kind, x) = &kinds_and_corners("places a.rle --gens 20001 --json")[0];
    assert!(kind == "\"changed\"" && (2960..3000).contains(x), "{kind} at {x}");
    assert!(kinds_and_corners("places a.rle --gens 20001 --since 15000 --json").iter().all(|it| it.0 != *kind));
    assert_eq!(lifescope(&folder, "places glider").printed, "whole pattern   3 x 3 from x = 0, y = 0\n");
}

#[test]
fn render_turns_the_picture_and_since_needs_activity_colours() {
    let folder = folder_with(&[("row.rle", "20o!")]);
    let size = |options: &str| lifescope(&folder, &format!("render row.rle -o a.png {options}")).printed;
    assert_eq!([size("--angle 0"), size("--angle -90")], ["a.png: 384 × 80 pixels\n", "a.png: 80 × 384 pixels\n"]);
    assert!(size("--colours activity --gens 100 --since 0").starts_with("a.png"));
    assert_eq!(lifescope(&folder, "render row.rle -o a.png --since 5").status, 2);
    assert_eq!(lifescope(&folder, "render row.rle -o a.png --angle nan").status, 2);
}

#[test]
fn a_tour_needs_a_script_and_video_needs_ffmpeg() {
    let folder = TempDir::new().unwrap();
    assert!(lifescope(&folder, "render - --tour -o a.gif").said.contains("no bookmarks"));
    let mut command = Command::cargo_bin("lifescope").unwrap();
    let output = command
        .env("PATH", folder.path())
        .current_dir(&folder)
        .args(["render", "glider", "-o", "a.mp4"])
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("needs the program ffmpeg")
            && !folder.path().join("a.mp4").exists()
    );
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_has_each_frame_of_its_tour() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tour.rle"), "#C [[ GPS 10 T 20 ZOOM 4 ]]\nbo$2bo$3o!").unwrap();
    for name in ["a.mp4", "b.webm"] {
        assert_eq!(lifescope(&folder, &format!("render tour.rle --tour --size 101x64 --fps 10 -o {name}")).status, 0);
        let question = "-v error -count_frames -show_entries stream=width,nb_read_frames -of csv=p=0";
        let answer = Command::new("ffprobe").args(question.split(' ')).arg(folder.path().join(name)).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&answer.stdout).trim(), "102,22");
    }
}
