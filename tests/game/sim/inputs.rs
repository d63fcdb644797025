//! The text form of a run.

use gyre::sim::{Input, Inputs, Rules};

#[test]
fn comments_blank_lines_case_and_windows_line_ends_are_allowed() {
    let inputs: Inputs = "\u{feff}# a run\r\n30 -\r\n\r\n 2\tRight JUMP # over the gap\r3 jump right"
        .parse()
        .unwrap();
    assert_eq!(
        Vec::from_iter(inputs.spans.iter().map(|hold| (hold.ticks, hold.input))),
        [
            (30, Input::default()),
            (
                5,
                Input {
                    right: true,
                    jump: true,
                    ..Input::default()
                }
            )
        ]
    );
    assert_eq!((inputs.ticks(), inputs.each_tick().count()), (35, 35));
}

#[test]
fn what_is_written_reads_back_the_same() {
    let text = include_str!("../../fixtures/v1/inputs.txt");
    let inputs: Inputs = text.parse().unwrap();
    assert_eq!((inputs.to_string().as_str(), inputs.ticks()), (text, 166));
    assert_eq!(inputs.each_tick().count() as u32, inputs.ticks());
}

#[test]
fn an_error_names_its_line_and_cause() {
    let faults = [
        ("5 -\nright 5", "line 2: \"right\" is not a count"),
        ("-5 left", "line 1: \"-5\" is not a count"),
        ("1.5 left", "line 1: \"1.5\" is not a count"),
        ("\n\n5 jmup", "line 3: \"jmup\" is not left"),
        ("9000000 -\n4000000000 -", "line 2: the inputs pass the limit"),
        (
            "# Gyre inputs, format 3\n5 -",
            "line 1: these inputs came from a newer Gyre",
        ),
    ];
    for (text, wanted) in faults {
        let error = text.parse::<Inputs>().unwrap_err();
        assert!(error.starts_with(wanted), "{error}");
    }
}

#[test]
fn left_and_right_together_cancel() {
    assert_eq!(
        Input {
            left: true,
            right: true,
            ..Input::default()
        }
        .direction(),
        0.0
    );
}

#[test]
fn the_format_line_chooses_the_rules_and_without_one_they_are_the_newest() {
    let rules_of = |text: &str| text.parse::<Inputs>().unwrap().rules;
    assert_eq!(rules_of(include_str!("../../fixtures/v1/inputs.txt")), Rules::V1);
    assert_eq!(rules_of("\u{feff}# Gyre inputs, format 1\r\n5 -"), Rules::V1);
    assert_eq!(rules_of("5 -"), Rules::NEWEST);

    let text = include_str!("../../fixtures/v2/inputs.txt");
    let inputs: Inputs = text.parse().unwrap();
    assert_eq!((inputs.rules, inputs.to_string().as_str()), (Rules::V2, text));
    assert!(inputs.each_tick().last().unwrap().retry);
}
