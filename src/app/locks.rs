//! What keeps a level of the campaign shut.

use super::campaign::Campaign;
use super::saves::Progress;
use crate::level::vocabulary::Role;

/// Finishing a level opens this many after it on the road, so that one hard level stops nobody. None is past a boss.
const LEVELS_OPENED_BY_A_WIN: usize = 2;

/// What must be done to open a level. Each index is into the campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lock {
    FinishEarlierLevel,
    BeatBoss { index: usize },
    CollectShards { needed: usize, owned: usize },
    FindSecretExit { index: usize },
}

/// `None` if the level is open. One that has been finished always is.
pub fn lock_on(campaign: &Campaign, index: usize, progress: &Progress) -> Option<Lock> {
    if campaign.is_finished(index, progress) {
        return None;
    }
    let fork = campaign.fork_of(index);
    let part = campaign.levels[index].part;
    match part.role {
        Role::Secret => {
            let is_found = progress.record(&campaign.levels[fork].save_key).secret_exit;
            (!is_found).then_some(Lock::FindSecretExit { index: fork })
        }
        Role::Hard => {
            let needed = part.shards_needed;
            let owned = campaign.shards_owned(progress);
            if owned < needed {
                Some(Lock::CollectShards { needed, owned })
            } else {
                lock_on_road(campaign, fork, progress)
            }
        }
        Role::Main | Role::Boss | Role::Encore => lock_on_road(campaign, index, progress),
    }
}

fn lock_on_road(campaign: &Campaign, index: usize, progress: &Progress) -> Option<Lock> {
    if index == 0 || campaign.is_finished(index, progress) || was_open_in_first_release(campaign, index, progress) {
        return None;
    }
    let earlier = campaign.road().rev().filter(|&earlier| earlier < index);
    for earlier in earlier.take(LEVELS_OPENED_BY_A_WIN) {
        if campaign.is_finished(earlier, progress) {
            return None;
        }
        if campaign.levels[earlier].part.role == Role::Boss {
            return Some(Lock::BeatBoss { index: earlier });
        }
    }
    Some(Lock::FinishEarlierLevel)
}

/// The first release had only main levels, so a win there reached into the next world with no boss in the way.
fn was_open_in_first_release(campaign: &Campaign, index: usize, progress: &Progress) -> bool {
    let earlier = campaign.levels[..index].iter().rev();
    let earlier_main = earlier.filter(|level| level.part.role == Role::Main);
    let mut records = earlier_main
        .take(LEVELS_OPENED_BY_A_WIN)
        .map(|level| progress.record(&level.save_key));
    campaign.levels[index].part.role == Role::Main && records.any(|record| record.was_finished_in_first_release())
}
