//! Where the focus was on the menus that led to this one, so that going back finds it there again.

#[derive(Default)]
pub struct FocusHistory {
    /// From the first screen to the one before this.
    visits: Vec<Visit>,
}

struct Visit {
    screen: &'static str,
    focused_index: usize,
}

impl FocusHistory {
    /// Screens are known by their names. Returns the index of the widget to focus on the new screen.
    pub fn change_screen(&mut self, from: &'static str, focused_index: usize, to: &'static str) -> usize {
        if from == to {
            return 0;
        }
        if let Some(position) = self.visits.iter().position(|visit| visit.screen == to) {
            let earlier_index = self.visits[position].focused_index;
            self.visits.truncate(position);
            return earlier_index;
        }
        self.visits.push(Visit {
            screen: from,
            focused_index,
        });
        0
    }

    pub fn clear(&mut self) {
        self.visits.clear();
    }
}
