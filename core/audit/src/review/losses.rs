//! What a site loses when a crawler that is no search engine is shut out.

use super::{Finding, FindingKind, Loss};
use crate::Level;
use robotscope_core::crawlers::{Purpose, known_crawler};
use robotscope_core::internal::crawlers::Obeys;
use std::collections::BTreeMap;

/// Crawlers whose loss is felt get a finding of their own. Behind a stop, that would only be noise.
pub(super) fn split_by_loss(finding: Finding) -> Vec<Finding> {
    use FindingKind::{HomeBlocked, PathsBlocked, SiteClosed, SiteMostlyClosed};
    let is_shut_out = matches!(finding.kind, SiteClosed | SiteMostlyClosed | HomeBlocked);
    let is_quiet = finding.kind == PathsBlocked && finding.level == Level::Info;
    if finding.level == Level::Stop || !is_shut_out && !is_quiet {
        return vec![finding];
    }
    // Any path may be the landing page of an ad.
    let is_felt = |loss: &Loss| is_shut_out || *loss == Loss::GoogleAds;
    let mut by_loss = BTreeMap::<_, Vec<_>>::new();
    for name in finding.crawlers.iter() {
        by_loss.entry(loss_of(name).filter(is_felt)).or_default().push(name.clone());
    }
    let part = |(loss, names): (Option<Loss>, Vec<_>)| {
        let level = if loss.is_some() { Level::Check } else { finding.level };
        Finding { level, loss, ..finding.clone().of(names) }
    };
    by_loss.into_iter().map(part).collect()
}

fn loss_of(crawler: &str) -> Option<Loss> {
    let known = known_crawler(crawler).filter(|it| !it.legacy && it.obeys != Obeys::No)?;
    match known.purpose {
        Purpose::Ads if known.name.starts_with("AdsBot-Google") => Some(Loss::GoogleAds),
        Purpose::Ads if known.name == "Mediapartners-Google" => Some(Loss::Adsense),
        Purpose::Ads => Some(Loss::OtherAds),
        Purpose::SocialPreview => Some(Loss::LinkPreviews),
        Purpose::AiSearch => Some(Loss::AiSearch),
        Purpose::AiUser => Some(Loss::Assistants),
        _ => None,
    }
}
