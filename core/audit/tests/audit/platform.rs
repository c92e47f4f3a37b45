//! Recognition, managed lines and stock lines.

use crate::edits::{ai_edit, by_crawler, editing_file, fix, for_goal, generate};
use crate::parse;
use crate::platforms::{CLOUDFLARE, PREFERENCE_SYNC, SHOPIFY, SQUARESPACE};
use robotscope_audit::edit::fix::FixChoice;
use robotscope_audit::edit::goal::Goal;
use robotscope_audit::edit::suggest::{SuggestRequest, WantedVerdict, suggest};
use robotscope_audit::edit::{Original, Proposal, Undone};
use robotscope_audit::platform::{
    BlockChange, Hosting, ManagedBlock, Platform, PlatformChoice, as_served,
};
use robotscope_audit::problems::{Audit, audit};
use robotscope_audit::review::Context;
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Robots, Verdict};

const OWN: &str = "User-agent: *\nDisallow: /cart\n";
const OWNS_BLOCK: PlatformChoice = PlatformChoice { platform: None, owns_block: true };

fn hosting(file: &str) -> Hosting {
    Hosting::of(&parse(file), PlatformChoice::default())
}

fn own_part(file: &str) -> &str {
    str::from_utf8(hosting(file).own_part(file.as_bytes())).unwrap()
}

fn audited(file: &str) -> Audit {
    audit(&parse(file), PlatformChoice::default())
}

fn text(proposal: &Proposal) -> &str {
    str::from_utf8(&proposal.body).unwrap()
}

#[test]
fn each_platform_is_recognised_in_any_case_and_behind_cloudflare() {
    for (file, platform) in [
        (SHOPIFY, Platform::Shopify),
        ("# Shopify storefront. Hello\nUser-agent: *\nAllow: /", Platform::Shopify),
        (SQUARESPACE, Platform::Squarespace),
        (
            "User-agent: *\n# Auto generated, go to SEO Tools > Robots.txt Editor to change this",
            Platform::Wix,
        ),
        ("User-agent: *\nAllow: /blog/wp-admin/admin-ajax.php", Platform::Wordpress),
        ("User-agent: *\nDisallow: /wp-admin/\n# START YOAST BLOCK", Platform::Yoast),
        ("User-agent: *\nDisallow: /?q=node/add/\nDisallow: /node/add/", Platform::Drupal),
        ("User-agent: *\nDisallow: /sendfriend/\nDisallow: /pkginfo/", Platform::Magento),
        ("User-agent: *\nDisallow: /sendfriend/", Platform::Other),
    ] {
        assert_eq!((hosting(file).platform, hosting(file).managed), (platform, None), "{file}");
        let behind = hosting(&format!("{CLOUDFLARE}{file}").to_uppercase());
        assert_eq!((behind.platform, behind.managed_lines()), (platform, 15), "{file}");
    }
    assert_eq!(hosting("<html><script src=/wp-admin/admin-ajax.php>").platform, Platform::Other);
}

#[test]
fn the_owners_part_is_what_follows_the_block() {
    let file = format!("{CLOUDFLARE}\n{OWN}");
    assert_eq!(own_part(&file), OWN);
    assert_eq!(
        own_part(&format!("\u{FEFF}{}", file.replace('\n', "\r\n"))),
        OWN.replace('\n', "\r\n")
    );
    assert_eq!(own_part(&file.replace("# END Cloudflare Managed Content\n", "")), OWN);
    assert_eq!(own_part(CLOUDFLARE.trim_end()), "");
    assert_eq!(own_part(&format!("{CLOUDFLARE}{PREFERENCE_SYNC}{OWN}")), OWN);
    // Cloudflare prepends one block, so any other is a copy.
    assert_eq!(own_part(&format!("{CLOUDFLARE}{file}")), file);
    assert_eq!(hosting(&format!("{OWN}{CLOUDFLARE}")).managed, None);
}

#[test]
fn a_block_with_a_sitemap_stays_in_the_download() {
    let file = CLOUDFLARE.replace("Allow: /\n", "Allow: /\nSitemap: https://shop.test/m.xml\n");
    assert_eq!((own_part(&file), hosting(&file).managed_lines()), (&*file, 16));
}

#[test]
fn a_download_is_judged_behind_the_current_block() {
    let live = format!("{CLOUDFLARE}\n{OWN}");
    let served = |live: &str, draft: &str, choice| {
        let [live, draft] = [live, draft].map(|it| Site::from_file(it.as_bytes()));
        as_served(&live, &draft, choice).map(|it| (it.change, String::from_utf8(it.body).unwrap()))
    };
    let usual = PlatformChoice::default();
    assert_eq!(
        served(&live, &format!("\u{FEFF}{OWN}"), usual),
        Some((BlockChange::Missing, live.clone()))
    );
    assert_eq!(
        served(&live, &live.replace("CCBot", "Old"), usual),
        Some((BlockChange::Altered, live.clone()))
    );
    assert_eq!(served(OWN, &live, usual), Some((BlockChange::Gone, OWN.into())));
    assert_eq!(served(CLOUDFLARE.trim_end(), OWN, usual).unwrap().1, format!("{CLOUDFLARE}{OWN}"));
    assert_eq!(served(&live, &live.replace('\n', "\r\n"), usual), None);
    assert_eq!(served(&live, OWN, OWNS_BLOCK), None);
}

#[test]
fn the_goal_open_leaves_the_block_and_says_so() {
    let file = format!("{CLOUDFLARE}\nUser-agent: ClaudeBot\nDisallow: /\n");
    let edit = generate(&file, &for_goal(Goal::Open));
    assert_eq!(text(&edit), format!("{CLOUDFLARE}\nUser-agent: ClaudeBot\nAllow: /\n"));
    let (block, names) = (ManagedBlock::ManagedFile, vec!["CCBot".into(), "GPTBot".into()]);
    let text = "Content-signal: search=yes,ai-train=no".into();
    assert_eq!(
        edit.undone,
        [Undone::ManagedCrawlers { names, block }, Undone::ManagedLine { line: 6, text, block }]
    );
    let own = editing_file(&file, |it| {
        let context = Context { platform: OWNS_BLOCK, ..it.context };
        ai_edit(Original { context, ..it }, &for_goal(Goal::Open))
    });
    assert!(own.undone.is_empty() && Robots::parse(&own.body).access("GPTBot").allows("/"));
}

#[test]
fn a_managed_ban_is_not_overruled_for_one_crawler_either() {
    let edit = generate(PREFERENCE_SYNC, &by_crawler(&[], &["GPTBot"]));
    let (names, block) = (vec!["GPTBot".into()], ManagedBlock::PreferenceSync);
    assert_eq!(
        (text(&edit), &edit.undone[..]),
        (PREFERENCE_SYNC, &[Undone::ManagedCrawlers { names, block }][..])
    );
}

#[test]
fn new_rules_go_below_the_block_and_merge_with_its_groups() {
    let suggested = |file: &str, crawler, verdict| {
        let wanted = &[WantedVerdict { url: "/a", crawler, verdict }];
        let edit =
            editing_file(file, |it| suggest(it, SuggestRequest { wanted, ..Default::default() }));
        text(&edit.unwrap()).strip_prefix(CLOUDFLARE).unwrap().to_owned()
    };
    assert_eq!(
        suggested(CLOUDFLARE.trim_end(), "Googlebot", Verdict::Blocked),
        "\nUser-agent: *\nDisallow: /a$\n"
    );
    assert_eq!(
        suggested(CLOUDFLARE, "GPTBot", Verdict::Allowed),
        "\nUser-agent: GPTBot\nAllow: /a$\n"
    );
    let file = format!("{CLOUDFLARE}{OWN}");
    assert_eq!(suggested(&file, "Googlebot", Verdict::Blocked), format!("{OWN}Disallow: /a$\n"));

    let file = format!("{PREFERENCE_SYNC}{OWN}");
    let fixed = fix(file.as_bytes(), &parse(&file), &FixChoice::default());
    assert_eq!(text(&fixed), format!("{file}\nUser-agent: OAI-SearchBot\nDisallow: /cart\n"));
}

#[test]
fn the_owners_copy_of_a_managed_rule_is_not_fixed_away() {
    let file = format!("{CLOUDFLARE}User-agent: GPTBot\nDisallow: /\nDisallow: /a\n");
    let fixed = fix(file.as_bytes(), &parse(&file), &FixChoice::default());
    assert!(text(&fixed).starts_with(&format!("{CLOUDFLARE}User-agent: GPTBot\nDisallow: /\n")));
}

#[test]
fn a_cancelled_block_of_the_site_counts_and_names_the_managed_line() {
    let file = format!("{CLOUDFLARE}User-agent: *\nDisallow: /\n");
    let found = audited(&file);
    assert_eq!((found.count, found.hosting.managed.unwrap().cancelled_line), (1, Some(17)));
    let fixed = fix(file.as_bytes(), &parse(&file), &FixChoice::default());
    assert!(matches!(
        fixed.undone[..],
        [Undone::Unmended { .. }, Undone::ManagedLine { line: 7, .. }]
    ));
    assert_eq!(hosting(&format!("{file}Disallow: /*\n")).managed.unwrap().cancelled_line, None);
}

#[test]
fn stock_lines_do_not_count_and_get_no_fix() {
    for (file, stock) in [(SQUARESPACE, 2), (SHOPIFY, 3)] {
        let found = audited(file);
        assert_eq!(
            (found.is_clear, found.note_count, found.stock_count),
            (true, 0, stock),
            "{file}"
        );
        assert!(found.fixes.is_none());
        assert_eq!(text(&fix(file.as_bytes(), &parse(file), &FixChoice::default())), file);
    }
    let overruled = format!("{SHOPIFY}\nDisallow:\nUser-agent: *\nAllow: /search\n");
    assert_eq!(audited(&overruled).count, 0);
    let plain = PlatformChoice { platform: Some(Platform::Other), owns_block: false };
    assert_eq!(audit(&parse(SQUARESPACE), plain).count, 1);
}

#[test]
fn the_owners_faults_count_on_any_platform() {
    for (file, code) in [
        (format!("{SQUARESPACE}Disallow: cart\n"), "no-leading-slash"),
        (format!("{SQUARESPACE}Disallow: /\n"), "site-blocked"),
        (format!("{SHOPIFY}\nUser-agent: GPTBot\nDisallow: /\n"), "joined-group-blocked"),
        (PREFERENCE_SYNC.replace("ClaudeBot", "Googlebot"), "site-blocked"),
    ] {
        assert!(audited(&file).problems.iter().any(|row| row.code.name() == code), "{file}");
    }
    let gap = audited(&format!("{SHOPIFY}\nDisallow:\nUser-agent: Googlebot\nAllow: /\n"));
    assert_eq!((gap.count, gap.gaps.group_count), (1, 1));
}
