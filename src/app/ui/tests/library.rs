//! The gallery, and the names that the library gives to what is on the canvas.

use super::*;

#[test]
fn an_unnamed_gun_is_found_by_its_period_and_kept_as_a_favourite() {
    let (home, folders) = temporary_folders();
    let folder = home.path().join("mine");
    fs::create_dir(&folder).unwrap();
    let rle = |name: &str| {
        let text = fs::read_to_string(format!("{}/patterns/{name}.rle", env!("CARGO_MANIFEST_DIR"))).unwrap();
        Vec::from_iter(text.lines().filter(|line| !line.starts_with('#'))).join("\n")
    };
    for (file, name) in
        [("zebra-1", "guns/new-gun"), ("zebra-2", "oscillators/tanners-p46"), ("zebra-3", "guns/ak94-gun")]
    {
        fs::write(folder.join(file).with_extension("rle"), rle(name)).unwrap();
    }
    lifescope::library::Collections::of(&folders).add(&folder).unwrap();
    let mut user = User::start(Some(&folders));
    user.keys("F8");
    user.send(Event::Text("zebra p46 gun".into()));
    user.wait_until(|app| {
        let mut own = app.browser.catalogue.entries.iter().filter(|entry| entry.category == "mine");
        own.clone().count() == 3 && own.all(|entry| entry.facts.as_ref().is_some_and(|it| !it.is_undecided()))
    });
    user.harness.state_mut().browser.catalogue.version += 1;
    user.settle();
    assert!(user.sees("1 pattern") && user.sees("zebra-1") && !user.sees("zebra-2"));
    user.keys("Ctrl+Enter");
    assert!(user.app().settings.favourites.iter().any(|name| name.ends_with("zebra-1.rle")));
    user.harness.get_by(|node| node.label().is_some_and(|it| it.starts_with("Remove") && it.contains("gun"))).click();
    user.settle();
    assert!(user.sees("2 patterns") && user.sees("zebra-2"));
}

#[test]
fn pointing_at_an_object_names_it() {
    let mut user = User::with_file("x = 14, y = 3\nb2o8b3o$o2bo$b2o!");
    for (cell, name) in [((1, 0), "Beehive"), ((12, 0), "Blinker")] {
        user.send(Event::PointerMoved(user.position_of(cell)));
        user.wait_until(|app| app.tab.canvas.measures.object.as_ref().is_some_and(|it| it.1.starts_with(name)));
    }
}

#[test]
fn a_census_row_goes_to_each_of_its_objects_in_turn() {
    let mut user = User::with_file("x = 9000, y = 3\n2o4001bo4994b2o$2o4002bo4993b2o$4002b3o!");
    user.keys("F6");
    let mut visited = [(); 2].map(|()| {
        user.click("Go to Block");
        user.wait_until(|app| app.tab.canvas.viewport.camera == *app.tab.canvas.viewport.goal());
        let visible = user.app().tab.canvas.viewport.visible();
        [0, 8998].map(|x| visible.contains(&Point::new(x, 0)))
    });
    visited.sort();
    assert_eq!(visited, [[false, true], [true, false]]);
}

#[test]
fn a_term_in_identify_leads_to_its_meaning_and_example() {
    let mut user = User::with_glider(None);
    user.keys("F6");
    user.click("Heat");
    user.click("Open this example");
    user.wait_until(|app| app.tab.name() == "Toad");
}
