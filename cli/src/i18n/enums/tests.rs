use super::*;
use crate::output::findings::worded;
use robotscope_audit::review::{FindingKind, PageFault};
use robotscope_core::internal::fetch::Basis;
use robotscope_core::lint::Code;
use robotscope_locales::LANGUAGES;
use std::collections::{BTreeMap, BTreeSet};

/// One value of each variant. Leaving one out does not compile, unless the list ends in `; _`.
macro_rules! variants {
    ($type:ident: $($variant:ident $({ $($field:ident),+ })?),+ $(; $open:pat)?) => {{
        let _ = |value: $type| match value {
            $($type::$variant { .. } => (),)+
            $($open => (),)?
        };
        [$($type::$variant $({ $($field: Default::default()),+ })?),+]
    }};
}

struct Checker {
    languages: Vec<BTreeMap<String, String>>,
    /// Of the enums that have been checked.
    prefixes: BTreeSet<&'static str>,
}

impl Checker {
    /// Returns the keys.
    fn check<T: Localised>(&mut self, values: impl IntoIterator<Item = T>) -> BTreeSet<String> {
        self.prefixes.insert(T::PREFIX);
        let check = |value: T| {
            let (key, fields) = key_and_fields(&value);
            for messages in &self.languages {
                let forms = match fields.contains_key("count") && !messages.contains_key(&key) {
                    true => vec![format!("{key}.one"), format!("{key}.other")],
                    false => vec![key.clone()],
                };
                for form in forms {
                    let message = messages.get(&form).expect(&form).clone();
                    let filled = fields
                        .keys()
                        .fold(message, |it, name| it.replace(&format!("{{{name}}}"), ""));
                    assert!(!filled.contains('{'), "{form}: {filled}");
                }
            }
            key
        };
        values.into_iter().map(check).collect()
    }

    /// The compiler cannot check a non-exhaustive enum's list, so its messages must match it.
    fn check_non_exhaustive<T: Localised>(&mut self, values: impl IntoIterator<Item = T>) {
        assert_eq!(self.check(values), self.keys_under(T::PREFIX));
    }

    fn keys_under(&self, prefix: &str) -> BTreeSet<String> {
        let prefix = format!("{prefix}.");
        self.languages[0].keys().filter(|key| key.starts_with(&prefix)).cloned().collect()
    }
}

fn for_crawler<T>(code: T) -> ForCrawler<'static, T> {
    ForCrawler { code, crawler: "", group: "" }
}

#[test]
fn every_variant_has_a_message_and_fills_its_placeholders() {
    let languages = LANGUAGES.iter().map(|(_, json)| serde_json::from_str(json).unwrap()).collect();
    let mut it = Checker { languages, prefixes: BTreeSet::from([Problem::PREFIX]) };
    // The core's tests check the placeholders of each `Problem`, on its fixtures.
    let problems = Code::ALL.iter().map(|code| format!("{}.{}", Problem::PREFIX, code.name()));
    assert_eq!(it.keys_under(Problem::PREFIX), problems.collect());

    it.check_non_exhaustive(variants!(ExpectationsError:
        NotUtf8, UnknownVersion { version }, BadLine { line, text }, Empty; _));
    it.check_non_exhaustive(variants!(Failure:
        Dns, Refused, Tls, Timeout, Permission, BadRedirect, BadResponse, Network, Challenge,
        Undecodable, Partial; _));
    it.check_non_exhaustive(variants!(Purpose:
        Search, AiTraining, AiSearch, AiUser, UserFetcher, Ads, SocialPreview, SeoTool, Archive,
        Other; _));
    let group_matches = variants!(GroupMatch: Named, Fallback, Wildcard, None; _);
    it.check_non_exhaustive(group_matches.map(for_crawler));

    let caveats = variants!(Caveat:
        Truncated, RobotsTxtItself, EscapingMatters, MayIgnore, ControlOnly, Nameless,
        MayFollowSearchCrawlers, IgnoresWildcard, OtherOperator, YandexReading, YandexIgnoresFile,
        YandexEmptyDisallow);
    it.check(caveats.map(for_crawler));
    it.check(variants!(Outage: Pauses, CountsAsOpen, UsesOldCopy, Undocumented).map(for_crawler));
    it.check(variants!(NameFault: Empty, Browser, Several, ExtraWords, NotAName));
    it.check(variants!(Notice: WebPage, Binary, Utf16, OtherText, MayBeCut, WithLogin));
    it.check(variants!(NextStep:
        CheckAddress, CheckCertificate, CheckServer, ExemptFromFilter, ExemptFromRateLimit,
        GrantAccess, LogIn, LogInAgain, MendRedirect, MendServerError, PublishIfWanted, ReadServerLog,
        SaveAsUtf8, ServeText, ServeUnpacked, ServeWhole, ServeWith200, ShortenRedirects,
        TryAgain));
    it.check(variants!(FixAction:
        AddColon, AddName { name }, AddRule { pattern }, AddScheme, AddSpace, AddWildcardName,
        ConvertToUtf8, DeleteCopy, DeleteRule, EncodeSpaces, EndGroup, KeepPath, OwnGroup,
        RemoveInvisible, RemoveJunk, RepeatWildcard, SplitLine, SplitNames, SplitPaths, Write { text }));
    it.check(variants!(Done: GapsClosed { count }, NewFile, OthersChange { example }, AlsoAffects { names }, RulesRepeated { names }; Done::Fixes { .. }));
    it.check(variants!(Undone: FixesLeftOut, GapsLeftOpen { names }, StillAllowed { names },
        CrawlersUnchanged { names }, StillRestricted { names }, GoalUnchecked,
        ManagedCrawlers { names, block }, ManagedLine { line, text, block }; Undone::Breach { .. } | Undone::Unmended { .. }));
    it.check(variants!(OfferedEdit:
        CloseGaps { names }, Block { names }, Welcome { names }, KeepGemini,
        Permit { preference }, BlockFolder { folder }, OpenFolder { folder }, BlockParameter { name },
        OpenParameter { name }, BlockPattern { pattern }, OpenPattern { pattern }, BlockQueries,
        OpenQueries, AllButHome, BlockSite, DeleteRule { rule }, DeleteFolderRule { rule, folder },
        NarrowRule { rule }; OfferedEdit::Fix { .. }));
    it.check(
        variants!(Platform: Shopify, Wordpress, Yoast, Wix, Squarespace, Drupal, Magento, Other),
    );
    it.check(variants!(ManagedBlock: ManagedFile, PreferenceSync));
    it.check(variants!(LineNote: Heading, EndsGroup, NoRules, Overrules));
    it.check(variants!(PublishStep:
        OpenShopify, OpenWordpress, OpenYoast, OpenWix, OpenDrupal, OpenMagento, OpenFile, Append,
        Replace, AppendToTemplate, CreateTemplate, ReplaceTemplate, KeepFromComposer,
        SquarespaceFixed, SquarespaceCheckboxes));
    it.check(variants!(Caution: TemplateChangesDefaults, TemplateFreezesDefaults, EscapesDeleted, PhysicalFileWins));
    it.check(variants!(Loss: GoogleAds, Adsense, OtherAds, LinkPreviews, AiSearch, Assistants));
    it.check(variants!(Flaw:
        PackedTwice, NotUtf8, TextBefore, TextAfter, ControlCharacter, UnknownEntity, BadSyntax,
        UndeclaredPrefix, WrongNamespace, Misplaced, MissingLoc, BadLoc, NoEntries, Overfull, NestedIndex,
        Loops, OtherHost, OutsideFolder));
    it.check(variants!(ListError:
        Empty, NoUrls, TooLarge { megabytes }, TooManyUrls { limit }, TooManyParts { limit },
        TooManySitemaps { limit }, NotText, NulCharacter { line }, OldWorkbook, OtherWorkbook,
        BrokenArchive, UnclosedQuote { line }, NoSuchColumn { name }, NoSuchPart { name },
        BrokenXml { line }, XmlEntities, WebPage, NotSitemap, SitemapIndex, SitemapNotText));
    it.check(variants!(Note:
        TitleRows { count }, MaybeColumns { separator }, SeveralOnALine { line },
        SeparateAccent { line }, UnreadClicks { count, line }, TotalRow { line },
        NoPage { count }, OtherPart { name }, MaybeComment { line }, TrailingText { line }, InvisibleEnd { line }));
    it.check(variants!(LogAnswer: Violated { count }, Disregarded { count }, Doubtful, NoCrawlers, Obeyed));
    it.check(variants!(LogNote:
        PackedOtherwise { name }, CutOff { name }, UnknownFormat { name }, Unreadable { count },
        WithoutAgents { count }, WithoutQueries { count }, AllTooEarly, Overlap { name, other },
        Workbook { name }, MaybeWrongHost { count, host }, MostlyOtherHosts { count, host },
        WithoutHost { count }, SinceUnheeded { count }, WithoutTime { count }, BehindProxy,
        OtherHosts { count }, WithoutPage { count }, WithoutBytes { count }, TooEarly { count },
        UrlsNotKept { count, limit }, UnknownCrawlers { count, names }));
    it.check(variants!(LogRefusal: NoRequests, NoAgents, WhichHost));
    it.check(variants!(Agreement: Refuses, Differs, Undecided, Agrees));
    it.check(variants!(AiState: Open, Mixed, Closed, Unknown));
    it.check(variants!(Question: Training, Search, Assistants));
    it.check(variants!(Reach: Open, Partial, Closed));
    it.check(variants!(RemarkKind:
        Allowed { names }, Blocked { names }, BlockedMayIgnore { names }, SharesCrawler { names },
        Honoured { preference }, HonouredUntil { preference, date }, HonouredFrom { preference, date },
        Announced { preference }, NotPromised { preference }, MayIgnore { names }, NotYet { names, date },
        CoversGemini, GeminiKept, EnginesStay, LicenceUnread, UrlBlocked { names },
        SlowToNotice { days }, RollingOut { preference, date }, TokenWillCoverGemini, TokenConsents, UnseenOptOut,
        NameWins { names, preference }, Disagree { preference, other },
        StillLetIn { names }, KeptOut { names }, Restricted { names }, TokenMissing, TokenObjects,
        LineAgainst { preference }, PageAgainst { preference }));
    it.check(variants!(Stance: Permits, SetsTerms, Limits, Objects));
    it.check(variants!(OperatorStatus: Allowed, Limited, Asked, OptedOut, MayIgnore, Blocked));
    it.check(variants!(Support:
        Now { operator }, Until { operator, date }, From { operator, date }, Announced { operator },
        RollingOut { operator, date }));
    it.check(variants!(Treatment:
        Refused, Challenged, NoAnswer, Noindex, OtherCanonical, Redirected, OtherSize, Undecided, Same));
    it.check(variants!(Conclusion: Stop, Unknown, Check, Go));
    let causes = variants!(Cause:
        Blocked, RedirectBlocked, RedirectLoop, Status { status }, NoindexHeader, Noindex, Expired,
        CanonicalBlocked, CanonicalStatus { status }, CanonicalNoindex, NoindexUnread, EndsAtLogin, EndsAtHome, EndsElsewhere, Soft404,
        MissesTarget, CanonicalOtherHost, CanonicalLive, CanonicalDoubtful, TemporaryRedirect, LongChain,
        Refresh, AssetsBlocked, RobotsUnavailable, BotFilter, Refused, Throttled, NoAnswer, EndsOnLive,
        RobotsUnread, MayBeNoindex, CanonicalUnread, RedirectUnread, Canonicalised, Redirected, Indexable);
    it.check(causes.map(|of| WithSubject { of, count: 1, subject: String::new() }));
    let groups = variants!(PageGroup: Lost, Unknown, Doubtful, AsBefore, OtherwiseFine, Fine);
    it.check(groups.map(|of| WithSubject { of, count: 1, subject: String::new() }));
    it.check(variants!(ExportError: Damaged, Newer { version }));
    it.check(variants!(Level: Stop, Check, Info));
    let kinds = variants!(FindingKind:
        Outage { status }, MayBeCut, Incomplete, SiteClosed, SiteMostlyClosed, HomeBlocked,
        PastSizeLimit, AssetsBlocked, KeyUrlsBlocked { count }, KeyUrlsOpen { count }, ClicksBlocked,
        FileGone, SiteOpened, PathsBlocked, PathsOpened, SitemapsGone { count }, SitemapsBlocked { count }, NewGap, FileAdded,
        SitemapsAdded { count }, ProblemsGone { count }, AnswersAgain, ClosedOnPurpose, PagesWaiting { count },
        ListLost, PagesReadOnLive, SiteParted { site }, HomeElsewhere { site },
        SitemapUrlsBlocked { count }, Exposed, ClosedAgain, Unblocked, WithinSizeLimit, KeyUrlsHold { count },
        PagesRecovered { count }, KeyUrlsUnread { count }, EarlierFileLost, ClockSetBack, Unlisted { count }; _);
    let fault = PageFault { cause: Cause::Noindex, count: 1, clicks: 0, is_shared: false };
    let (basis, status, open) = (Basis::Login, None, AiState::Open);
    let nested = [
        FindingKind::NewUnseen { basis, status },
        FindingKind::OldUnseen { basis, status },
        FindingKind::Overdue { basis, status },
        FindingKind::Unreachable { basis, status },
        FindingKind::FaultEnded { fault },
        FindingKind::PagesLost { fault },
        FindingKind::PagesUnread { fault },
        FindingKind::PagesDoubtful { fault },
        FindingKind::PagesExpected { fault },
        FindingKind::NewProblem { problem: Problem::Utf16, count: 1 },
        FindingKind::AiAnswer { question: Question::Search, before: open, after: open },
    ];
    let worded = it.check(kinds.iter().chain(&nested).map(|kind| worded(kind, String::new())));
    let without_form =
        |key: String| key.trim_end_matches(".one").trim_end_matches(".other").to_owned();
    assert_eq!(worded, it.keys_under(Worded::PREFIX).into_iter().map(without_form).collect());
    it.check(variants!(Refusal: Contradiction { urls, crawler }, Inseparable { urls, crawler }, NotRobots, TooLarge, TooComplex));
    it.check(variants!(Severity: Error, Warning, Note));
    let shares = variants!(ShareKind: HasFile, NamesAi, ClosedToTraining, Gaps);
    it.check(shares);
    it.check(shares.map(ShareDefinition));
    it.check(variants!(SiteState:
        File, NoFile, WebPage, Unreadable, Refused, Unavailable, Failed, CutShort, NotFetched));
    it.check(variants!(SkipReason:
        Empty, NotUrl, OtherScheme, BadHost, TooLong { kibibytes }, NotAbsolute, ExtraCells, OtherSite));
    it.check(variants!(Verdict: Allowed, Blocked, Unavailable, Unknown));

    assert_eq!(it.prefixes, PREFIXES.iter().copied().collect(), "an enum is not checked here");
}
