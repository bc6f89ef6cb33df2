-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('VIEWER', 'EDITOR', 'OWNER');

-- CreateEnum
CREATE TYPE "LandmarkSource" AS ENUM ('DETECTED', 'IMPORTED', 'MANUAL');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "Direction" AS ENUM ('similarity', 'distance');

-- CreateEnum
CREATE TYPE "ScoreLayout" AS ENUM ('list', 'matrix');

-- CreateEnum
CREATE TYPE "ScorePrecision" AS ENUM ('float32', 'float64');

-- CreateEnum
CREATE TYPE "MappingKind" AS ENUM ('scores', 'trials');

-- CreateEnum
CREATE TYPE "LinkState" AS ENUM ('OPEN', 'FINISHING', 'CLOSED');

-- CreateEnum
CREATE TYPE "StudyKind" AS ENUM ('RECOGNITION', 'CONVERGENCE', 'SIMULATION', 'OUTSIDE_MATCHER');

-- CreateEnum
CREATE TYPE "PhotoVerdict" AS ENUM ('KEEP', 'EXCLUDE', 'REASSIGN');

-- CreateEnum
CREATE TYPE "Task" AS ENUM ('PAIR_MATCHING', 'NAME_VERIFICATION');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" "Role" NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "projectId" TEXT,
    "role" "Role" NOT NULL DEFAULT 'VIEWER',
    "invitedById" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "userId" TEXT,
    "role" "Role" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInAttempt" (
    "id" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SignInAttempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Activity" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT,
    "subjectId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StoredFile" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "bytes" BIGINT NOT NULL,
    "claimedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PairSet" (
    "id" TEXT NOT NULL,
    "projectId" TEXT,
    "name" TEXT NOT NULL,
    "selection" JSONB,
    "chosenById" TEXT,
    "chosenByHash" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PairSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Pair" (
    "id" SERIAL NOT NULL,
    "pairSetId" TEXT NOT NULL,
    "name" TEXT,
    "probe" TEXT,
    "target" TEXT,
    "probeIdentity" TEXT,
    "targetIdentity" TEXT,
    "same" BOOLEAN,
    "baselineScore" DOUBLE PRECISION,
    "attributes" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "Pair_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "attributes" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Photo" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "identityId" TEXT,
    "name" TEXT NOT NULL,
    "attributes" JSONB NOT NULL DEFAULT '{}',
    "fileId" TEXT,
    "thumbnailId" TEXT,
    "width" INTEGER NOT NULL DEFAULT 0,
    "height" INTEGER NOT NULL DEFAULT 0,
    "orientation" INTEGER NOT NULL DEFAULT 1,
    "excluded" BOOLEAN NOT NULL DEFAULT false,
    "landmarksVersion" INTEGER,
    "scheme" TEXT,
    "doubts" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "hasCopy" BOOLEAN NOT NULL DEFAULT false,
    "approved" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Photo_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Landmarks" (
    "photoId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "scheme" TEXT NOT NULL,
    "points" JSON NOT NULL,
    "source" "LandmarkSource" NOT NULL,
    "doubts" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "warpId" TEXT,
    "embedding" BYTEA,

    CONSTRAINT "Landmarks_pkey" PRIMARY KEY ("photoId","version")
);

-- CreateTable
CREATE TABLE "FoundFaces" (
    "photoId" TEXT NOT NULL,
    "faces" JSON NOT NULL,

    CONSTRAINT "FoundFaces_pkey" PRIMARY KEY ("photoId")
);

-- CreateTable
CREATE TABLE "Template" (
    "projectId" TEXT NOT NULL,
    "scheme" TEXT NOT NULL,
    "study" JSON NOT NULL,
    "portrait" JSON NOT NULL,

    CONSTRAINT "Template_pkey" PRIMARY KEY ("projectId","scheme")
);

-- CreateTable
CREATE TABLE "Average" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "identityId" TEXT,
    "name" TEXT,

    CONSTRAINT "Average_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AveragePhoto" (
    "averageId" TEXT NOT NULL,
    "photoId" TEXT NOT NULL,

    CONSTRAINT "AveragePhoto_pkey" PRIMARY KEY ("averageId","photoId")
);

-- CreateTable
CREATE TABLE "AveragePerson" (
    "averageId" TEXT NOT NULL,
    "identityId" TEXT NOT NULL,

    CONSTRAINT "AveragePerson_pkey" PRIMARY KEY ("averageId","identityId")
);

-- CreateTable
CREATE TABLE "Drawing" (
    "id" TEXT NOT NULL,
    "averageId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "photoIds" TEXT[],
    "landmarks" JSON NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,

    CONSTRAINT "Drawing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DrawingFile" (
    "drawingId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,

    CONSTRAINT "DrawingFile_pkey" PRIMARY KEY ("drawingId","name")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "parameters" JSONB NOT NULL,
    "inputs" JSONB NOT NULL,
    "methodVersion" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'QUEUED',
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "setbacks" INTEGER NOT NULL DEFAULT 0,
    "heartbeatAt" TIMESTAMPTZ(3),
    "result" JSON,
    "failureMessage" TEXT,
    "failureRemedy" TEXT,
    "parentId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startedAt" TIMESTAMP(3),
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunFile" (
    "runId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,

    CONSTRAINT "RunFile_pkey" PRIMARY KEY ("runId","name")
);

-- CreateTable
CREATE TABLE "Algorithm" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Algorithm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScoreSet" (
    "id" TEXT NOT NULL,
    "projectId" TEXT,
    "algorithmId" TEXT,
    "name" TEXT NOT NULL,
    "savedAs" TEXT NOT NULL,
    "layout" "ScoreLayout" NOT NULL,
    "size" DOUBLE PRECISION NOT NULL,
    "hasPhotoLists" BOOLEAN NOT NULL,
    "direction" "Direction",
    "precision" "ScorePrecision" NOT NULL,
    "failureCodes" TEXT[],
    "warnings" TEXT[],
    "pairsHash" TEXT NOT NULL,
    "coverageHash" TEXT NOT NULL,
    "dataHash" TEXT NOT NULL,
    "pairsFileId" TEXT,
    "scoresFileId" TEXT,
    "scoresOffset" INTEGER NOT NULL DEFAULT 0,
    "maskFileId" TEXT,
    "maskOffset" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ScoreSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Score" (
    "scoreSetId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "pair" TEXT,
    "probe" TEXT,
    "target" TEXT,
    "probeIdentity" TEXT,
    "targetIdentity" TEXT,
    "same" BOOLEAN NOT NULL,
    "attributes" JSONB NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Score_pkey" PRIMARY KEY ("scoreSetId","position")
);

-- CreateTable
CREATE TABLE "SavedMapping" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "kind" "MappingKind" NOT NULL,
    "name" TEXT NOT NULL,
    "mapping" JSONB NOT NULL,

    CONSTRAINT "SavedMapping_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Design" (
    "experimentId" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "positions" INTEGER,
    "lists" INTEGER NOT NULL DEFAULT 1,
    "linkKey" TEXT NOT NULL,
    "state" "LinkState" NOT NULL DEFAULT 'CLOSED',
    "maxParticipants" INTEGER NOT NULL DEFAULT 1000,
    "begun" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Design_pkey" PRIMARY KEY ("experimentId")
);

-- CreateTable
CREATE TABLE "Stimulus" (
    "id" TEXT NOT NULL,
    "experimentId" TEXT NOT NULL,
    "photoId" TEXT NOT NULL,
    "previousId" TEXT,
    "fileId" TEXT,

    CONSTRAINT "Stimulus_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Presentation" (
    "experimentId" TEXT NOT NULL,
    "list" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "pairId" INTEGER,
    "probeId" TEXT,
    "cueId" TEXT,
    "cuePosition" INTEGER,
    "targetId" TEXT NOT NULL,

    CONSTRAINT "Presentation_pkey" PRIMARY KEY ("experimentId","list","position")
);

-- CreateTable
CREATE TABLE "Sitting" (
    "participantId" TEXT NOT NULL,
    "experimentId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "list" INTEGER NOT NULL,
    "externalId" TEXT,
    "known" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "Sitting_pkey" PRIMARY KEY ("participantId")
);

-- CreateTable
CREATE TABLE "Study" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "kind" "StudyKind" NOT NULL,
    "name" TEXT NOT NULL,
    "notes" TEXT NOT NULL DEFAULT '',
    "parameters" JSONB NOT NULL,
    "runId" TEXT,
    "outcomeRunId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Study_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReturnedScores" (
    "studyId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "exportId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "direction" TEXT,
    "fileId" TEXT NOT NULL,

    CONSTRAINT "ReturnedScores_pkey" PRIMARY KEY ("studyId","exportId","round")
);

-- CreateTable
CREATE TABLE "ContaminationSuite" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "notes" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "ContaminationSuite_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ContaminationTest" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "suiteId" TEXT,
    "name" TEXT NOT NULL,
    "notes" TEXT NOT NULL DEFAULT '',
    "parameters" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ContaminationTest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ContaminationRun" (
    "testId" TEXT NOT NULL,
    "matcher" TEXT NOT NULL,
    "runId" TEXT NOT NULL,

    CONSTRAINT "ContaminationRun_pkey" PRIMARY KEY ("testId","matcher")
);

-- CreateTable
CREATE TABLE "MisfiledSearch" (
    "projectId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,

    CONSTRAINT "MisfiledSearch_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "PhotoDecision" (
    "id" TEXT NOT NULL,
    "photoId" TEXT NOT NULL,
    "verdict" "PhotoVerdict" NOT NULL,
    "fromId" TEXT,
    "toId" TEXT,
    "wasExcluded" BOOLEAN NOT NULL,
    "decidedBy" TEXT NOT NULL,
    "decidedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undoneAt" TIMESTAMP(3),

    CONSTRAINT "PhotoDecision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Experiment" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "task" "Task" NOT NULL DEFAULT 'PAIR_MATCHING',
    "pairSetId" TEXT NOT NULL,
    "ownsPairs" BOOLEAN NOT NULL DEFAULT false,
    "sureSame" DOUBLE PRECISION NOT NULL,
    "sureDifferent" DOUBLE PRECISION NOT NULL,
    "exposureMs" DOUBLE PRECISION,
    "chosenBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Experiment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Participant" (
    "id" TEXT NOT NULL,
    "experimentId" TEXT,
    "name" TEXT NOT NULL,
    "attributes" JSONB NOT NULL DEFAULT '{}',
    "exclusionReason" TEXT,
    "importHash" TEXT,
    "trialCount" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Trial" (
    "id" SERIAL NOT NULL,
    "participantId" TEXT NOT NULL,
    "pairId" INTEGER NOT NULL,
    "step" INTEGER,
    "number" DOUBLE PRECISION,
    "rating" DOUBLE PRECISION,
    "rtMs" DOUBLE PRECISION,
    "exposureMs" DOUBLE PRECISION,
    "attributes" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "Trial_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_projectId_userId_key" ON "Member"("projectId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_secretHash_key" ON "Invitation"("secretHash");

-- CreateIndex
CREATE INDEX "Invitation_projectId_idx" ON "Invitation"("projectId");

-- CreateIndex
CREATE INDEX "Invitation_invitedById_idx" ON "Invitation"("invitedById");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_secretHash_key" ON "ApiToken"("secretHash");

-- CreateIndex
CREATE INDEX "ApiToken_projectId_idx" ON "ApiToken"("projectId");

-- CreateIndex
CREATE INDEX "ApiToken_userId_idx" ON "ApiToken"("userId");

-- CreateIndex
CREATE INDEX "SignInAttempt_email_idx" ON "SignInAttempt"("email");

-- CreateIndex
CREATE INDEX "SignInAttempt_createdAt_idx" ON "SignInAttempt"("createdAt");

-- CreateIndex
CREATE INDEX "Activity_projectId_id_idx" ON "Activity"("projectId", "id");

-- CreateIndex
CREATE INDEX "StoredFile_projectId_idx" ON "StoredFile"("projectId");

-- CreateIndex
CREATE INDEX "Upload_projectId_idx" ON "Upload"("projectId");

-- CreateIndex
CREATE INDEX "Upload_fileId_idx" ON "Upload"("fileId");

-- CreateIndex
CREATE INDEX "PairSet_projectId_idx" ON "PairSet"("projectId");

-- CreateIndex
CREATE INDEX "PairSet_chosenById_idx" ON "PairSet"("chosenById");

-- CreateIndex
CREATE INDEX "Pair_pairSetId_id_idx" ON "Pair"("pairSetId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Identity_projectId_name_key" ON "Identity"("projectId", "name");

-- CreateIndex
CREATE INDEX "Photo_identityId_name_idx" ON "Photo"("identityId", "name");

-- CreateIndex
CREATE INDEX "Photo_fileId_idx" ON "Photo"("fileId");

-- CreateIndex
CREATE INDEX "Photo_thumbnailId_idx" ON "Photo"("thumbnailId");

-- CreateIndex
CREATE UNIQUE INDEX "Photo_projectId_name_key" ON "Photo"("projectId", "name");

-- CreateIndex
CREATE INDEX "Landmarks_warpId_idx" ON "Landmarks"("warpId");

-- CreateIndex
CREATE UNIQUE INDEX "Average_identityId_key" ON "Average"("identityId");

-- CreateIndex
CREATE UNIQUE INDEX "Average_projectId_name_key" ON "Average"("projectId", "name");

-- CreateIndex
CREATE INDEX "AveragePhoto_photoId_idx" ON "AveragePhoto"("photoId");

-- CreateIndex
CREATE INDEX "AveragePerson_identityId_idx" ON "AveragePerson"("identityId");

-- CreateIndex
CREATE UNIQUE INDEX "Drawing_averageId_key" ON "Drawing"("averageId");

-- CreateIndex
CREATE INDEX "DrawingFile_fileId_idx" ON "DrawingFile"("fileId");

-- CreateIndex
CREATE UNIQUE INDEX "Project_slug_key" ON "Project"("slug");

-- CreateIndex
CREATE INDEX "Run_projectId_createdAt_idx" ON "Run"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Run_parentId_idx" ON "Run"("parentId");

-- CreateIndex
CREATE INDEX "Run_heartbeatAt_idx" ON "Run"("heartbeatAt");

-- CreateIndex
CREATE UNIQUE INDEX "Run_projectId_key_key" ON "Run"("projectId", "key");

-- CreateIndex
CREATE INDEX "RunFile_fileId_idx" ON "RunFile"("fileId");

-- CreateIndex
CREATE UNIQUE INDEX "Algorithm_projectId_name_key" ON "Algorithm"("projectId", "name");

-- CreateIndex
CREATE INDEX "ScoreSet_algorithmId_idx" ON "ScoreSet"("algorithmId");

-- CreateIndex
CREATE INDEX "ScoreSet_pairsFileId_idx" ON "ScoreSet"("pairsFileId");

-- CreateIndex
CREATE INDEX "ScoreSet_scoresFileId_idx" ON "ScoreSet"("scoresFileId");

-- CreateIndex
CREATE INDEX "ScoreSet_maskFileId_idx" ON "ScoreSet"("maskFileId");

-- CreateIndex
CREATE UNIQUE INDEX "ScoreSet_projectId_dataHash_savedAs_key" ON "ScoreSet"("projectId", "dataHash", "savedAs");

-- CreateIndex
CREATE UNIQUE INDEX "SavedMapping_projectId_kind_name_key" ON "SavedMapping"("projectId", "kind", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Design_linkKey_key" ON "Design"("linkKey");

-- CreateIndex
CREATE INDEX "Stimulus_experimentId_idx" ON "Stimulus"("experimentId");

-- CreateIndex
CREATE INDEX "Stimulus_photoId_idx" ON "Stimulus"("photoId");

-- CreateIndex
CREATE INDEX "Stimulus_previousId_idx" ON "Stimulus"("previousId");

-- CreateIndex
CREATE INDEX "Stimulus_fileId_idx" ON "Stimulus"("fileId");

-- CreateIndex
CREATE INDEX "Presentation_pairId_idx" ON "Presentation"("pairId");

-- CreateIndex
CREATE INDEX "Presentation_probeId_idx" ON "Presentation"("probeId");

-- CreateIndex
CREATE INDEX "Presentation_cueId_idx" ON "Presentation"("cueId");

-- CreateIndex
CREATE INDEX "Presentation_targetId_idx" ON "Presentation"("targetId");

-- CreateIndex
CREATE UNIQUE INDEX "Sitting_secretHash_key" ON "Sitting"("secretHash");

-- CreateIndex
CREATE UNIQUE INDEX "Sitting_experimentId_externalId_key" ON "Sitting"("experimentId", "externalId");

-- CreateIndex
CREATE INDEX "Study_runId_idx" ON "Study"("runId");

-- CreateIndex
CREATE INDEX "Study_outcomeRunId_idx" ON "Study"("outcomeRunId");

-- CreateIndex
CREATE UNIQUE INDEX "Study_projectId_name_key" ON "Study"("projectId", "name");

-- CreateIndex
CREATE INDEX "ReturnedScores_exportId_idx" ON "ReturnedScores"("exportId");

-- CreateIndex
CREATE INDEX "ReturnedScores_fileId_idx" ON "ReturnedScores"("fileId");

-- CreateIndex
CREATE UNIQUE INDEX "ContaminationSuite_projectId_name_key" ON "ContaminationSuite"("projectId", "name");

-- CreateIndex
CREATE INDEX "ContaminationTest_suiteId_idx" ON "ContaminationTest"("suiteId");

-- CreateIndex
CREATE UNIQUE INDEX "ContaminationTest_projectId_name_key" ON "ContaminationTest"("projectId", "name");

-- CreateIndex
CREATE INDEX "ContaminationRun_runId_idx" ON "ContaminationRun"("runId");

-- CreateIndex
CREATE UNIQUE INDEX "MisfiledSearch_runId_key" ON "MisfiledSearch"("runId");

-- CreateIndex
CREATE INDEX "PhotoDecision_photoId_idx" ON "PhotoDecision"("photoId");

-- CreateIndex
CREATE INDEX "PhotoDecision_fromId_idx" ON "PhotoDecision"("fromId");

-- CreateIndex
CREATE INDEX "PhotoDecision_toId_idx" ON "PhotoDecision"("toId");

-- CreateIndex
CREATE INDEX "Experiment_pairSetId_idx" ON "Experiment"("pairSetId");

-- CreateIndex
CREATE UNIQUE INDEX "Experiment_projectId_name_key" ON "Experiment"("projectId", "name");

-- CreateIndex
CREATE INDEX "Participant_importHash_idx" ON "Participant"("importHash");

-- CreateIndex
CREATE UNIQUE INDEX "Participant_experimentId_name_key" ON "Participant"("experimentId", "name");

-- CreateIndex
CREATE INDEX "Trial_pairId_participantId_idx" ON "Trial"("pairId", "participantId");

-- CreateIndex
CREATE UNIQUE INDEX "Trial_participantId_step_key" ON "Trial"("participantId", "step");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_invitedById_fkey" FOREIGN KEY ("invitedById") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairSet" ADD CONSTRAINT "PairSet_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairSet" ADD CONSTRAINT "PairSet_chosenById_fkey" FOREIGN KEY ("chosenById") REFERENCES "ScoreSet"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pair" ADD CONSTRAINT "Pair_pairSetId_fkey" FOREIGN KEY ("pairSetId") REFERENCES "PairSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Photo" ADD CONSTRAINT "Photo_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Photo" ADD CONSTRAINT "Photo_identityId_fkey" FOREIGN KEY ("identityId") REFERENCES "Identity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Photo" ADD CONSTRAINT "Photo_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Photo" ADD CONSTRAINT "Photo_thumbnailId_fkey" FOREIGN KEY ("thumbnailId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Landmarks" ADD CONSTRAINT "Landmarks_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Landmarks" ADD CONSTRAINT "Landmarks_warpId_fkey" FOREIGN KEY ("warpId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FoundFaces" ADD CONSTRAINT "FoundFaces_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Template" ADD CONSTRAINT "Template_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Average" ADD CONSTRAINT "Average_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Average" ADD CONSTRAINT "Average_identityId_fkey" FOREIGN KEY ("identityId") REFERENCES "Identity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AveragePhoto" ADD CONSTRAINT "AveragePhoto_averageId_fkey" FOREIGN KEY ("averageId") REFERENCES "Average"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AveragePhoto" ADD CONSTRAINT "AveragePhoto_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AveragePerson" ADD CONSTRAINT "AveragePerson_averageId_fkey" FOREIGN KEY ("averageId") REFERENCES "Average"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AveragePerson" ADD CONSTRAINT "AveragePerson_identityId_fkey" FOREIGN KEY ("identityId") REFERENCES "Identity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Drawing" ADD CONSTRAINT "Drawing_averageId_fkey" FOREIGN KEY ("averageId") REFERENCES "Average"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DrawingFile" ADD CONSTRAINT "DrawingFile_drawingId_fkey" FOREIGN KEY ("drawingId") REFERENCES "Drawing"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DrawingFile" ADD CONSTRAINT "DrawingFile_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunFile" ADD CONSTRAINT "RunFile_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunFile" ADD CONSTRAINT "RunFile_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Algorithm" ADD CONSTRAINT "Algorithm_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScoreSet" ADD CONSTRAINT "ScoreSet_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScoreSet" ADD CONSTRAINT "ScoreSet_algorithmId_fkey" FOREIGN KEY ("algorithmId") REFERENCES "Algorithm"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScoreSet" ADD CONSTRAINT "ScoreSet_pairsFileId_fkey" FOREIGN KEY ("pairsFileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScoreSet" ADD CONSTRAINT "ScoreSet_scoresFileId_fkey" FOREIGN KEY ("scoresFileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScoreSet" ADD CONSTRAINT "ScoreSet_maskFileId_fkey" FOREIGN KEY ("maskFileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Score" ADD CONSTRAINT "Score_scoreSetId_fkey" FOREIGN KEY ("scoreSetId") REFERENCES "ScoreSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedMapping" ADD CONSTRAINT "SavedMapping_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Design" ADD CONSTRAINT "Design_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stimulus" ADD CONSTRAINT "Stimulus_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Design"("experimentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stimulus" ADD CONSTRAINT "Stimulus_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stimulus" ADD CONSTRAINT "Stimulus_previousId_fkey" FOREIGN KEY ("previousId") REFERENCES "Stimulus"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stimulus" ADD CONSTRAINT "Stimulus_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presentation" ADD CONSTRAINT "Presentation_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Design"("experimentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presentation" ADD CONSTRAINT "Presentation_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presentation" ADD CONSTRAINT "Presentation_probeId_fkey" FOREIGN KEY ("probeId") REFERENCES "Stimulus"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presentation" ADD CONSTRAINT "Presentation_cueId_fkey" FOREIGN KEY ("cueId") REFERENCES "Identity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presentation" ADD CONSTRAINT "Presentation_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Stimulus"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Design"("experimentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Study" ADD CONSTRAINT "Study_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Study" ADD CONSTRAINT "Study_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Study" ADD CONSTRAINT "Study_outcomeRunId_fkey" FOREIGN KEY ("outcomeRunId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReturnedScores" ADD CONSTRAINT "ReturnedScores_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReturnedScores" ADD CONSTRAINT "ReturnedScores_exportId_fkey" FOREIGN KEY ("exportId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReturnedScores" ADD CONSTRAINT "ReturnedScores_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ContaminationSuite" ADD CONSTRAINT "ContaminationSuite_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ContaminationTest" ADD CONSTRAINT "ContaminationTest_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ContaminationTest" ADD CONSTRAINT "ContaminationTest_suiteId_fkey" FOREIGN KEY ("suiteId") REFERENCES "ContaminationSuite"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ContaminationRun" ADD CONSTRAINT "ContaminationRun_testId_fkey" FOREIGN KEY ("testId") REFERENCES "ContaminationTest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ContaminationRun" ADD CONSTRAINT "ContaminationRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MisfiledSearch" ADD CONSTRAINT "MisfiledSearch_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MisfiledSearch" ADD CONSTRAINT "MisfiledSearch_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PhotoDecision" ADD CONSTRAINT "PhotoDecision_photoId_fkey" FOREIGN KEY ("photoId") REFERENCES "Photo"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PhotoDecision" ADD CONSTRAINT "PhotoDecision_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Identity"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PhotoDecision" ADD CONSTRAINT "PhotoDecision_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Identity"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Experiment" ADD CONSTRAINT "Experiment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Experiment" ADD CONSTRAINT "Experiment_pairSetId_fkey" FOREIGN KEY ("pairSetId") REFERENCES "PairSet"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE CASCADE ON UPDATE CASCADE;
